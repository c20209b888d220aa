#include "lesson/page_numbers.h"

#include <stdlib.h>
#include <string.h>

tc_reason page_reason(const page *p) {
    return tc_chase_reason(p->sim->chase, p->step);
}

error_form page_form(const page *p) {
    return (error_form)p->scene.figure.form;
}

bool page_is_steep(const page *p) {
    return line_is_steep(p->scene.chase.start, p->scene.chase.end);
}

bool fractions_equal(fraction a, fraction b) {
    return a.top * b.bottom == b.top * a.bottom;
}

phrase plain_fraction_text(fraction value) {
    const int64_t halves = 2 * value.top / value.bottom;
    if (halves % 2 == 0 || !fractions_equal(value, (fraction){halves, 2}))
        return phrase_typeset(fraction_text(value));
    return phrase_of("%s%s½", halves < 0 ? "−" : "",
                     llabs(halves) > 1 ? phrase_int(llabs(halves) / 2).text : "");
}

phrase number_text(page_number number) {
    const fraction value = number.value;
    if (!number.keeps_bottom || value.top % value.bottom == 0)
        return plain_fraction_text(value);
    return phrase_typeset(
        phrase_of("%s/%s", phrase_int(value.top).text, phrase_int(value.bottom).text));
}

bool page_number_named(const page *p, const char *name, page_number *found) {
    const chase_settings *rules = &p->scene.chase;
    const tc_reason reason = page_reason(p);
    const error_form form = page_form(p);
    const quantity error = form_quantity(form);
    const bool steep = page_is_steep(p);
    const bool is_integer = form == FORM_INTEGER;
    const bool is_e = form == FORM_E;
    const int64_t length = reason.dx ? reason.dx : 1;
    const int64_t scale = is_integer ? 1 : 2 * length;
    const struct {
        const char *name;
        page_number number;
    } numbers[] = {
        {"dx", {{abs(rules->end.col - rules->start.col), 1}, QUANTITY_DX, false}},
        {"dy", {{abs(rules->end.row - rules->start.row), 1}, QUANTITY_DY, false}},
        {"long", {{reason.dx, 1}, long_axis(steep), false}},
        {"short", {{reason.dy, 1}, short_axis(steep), false}},
        {"k", {{reason.dy, length}, QUANTITY_SLOPE, false}},
        {"start", {error_as(form, &reason, -reason.dx), error, false}},
        {"add", {{2 * reason.dy, scale}, is_integer ? short_axis(steep) : QUANTITY_SLOPE, is_e}},
        {"take", {{2 * length, scale}, is_integer ? long_axis(steep) : QUANTITY_NONE, false}},
        {"limit", {error_as(form, &reason, 0), QUANTITY_NONE, false}},
        {"before", {error_as(form, &reason, reason.before), error, is_e}},
        {"tested", {error_as(form, &reason, reason.tested), error, is_e}},
        {"after", {error_as(form, &reason, reason.after), error, is_e}},
        {"dy1", {error_dy1(&reason), QUANTITY_DIAGONAL, false}},
        {"dy2", {error_dy2(&reason), QUANTITY_STRAIGHT, false}},
        {"step", {{p->step, 1}, QUANTITY_NONE, false}},
        {"steps", {{tc_chase_result(p->sim->chase)->steps, 1}, QUANTITY_NONE, false}},
        {"0", {{0, 1}, QUANTITY_NONE, false}},
    };
    const bool negated = *name == '-';
    for (int i = 0; i < COUNT(numbers); i++) {
        if (strcmp(name + negated, numbers[i].name) == 0) {
            *found = numbers[i].number;
            found->value.top *= negated ? -1 : 1;
            return true;
        }
    }
    return false;
}
