#include "course/page/text.h"

#include "base/names.h"

#include <stdlib.h>
#include <string.h>

tc_reason page_reason(const page *p) {
    return tc_chase_reason(p->job.sim->chase, p->step);
}

error_form page_form(const page *p) {
    return (error_form)p->scene.figure.form;
}

static bool page_is_steep(const page *p) {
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

page_number page_number_of(const page *p, number_name name) {
    const chase_settings *rules = &p->scene.chase;
    const tc_reason reason = page_reason(p);
    const error_form form = page_form(p);
    const quantity error = form_quantity(form);
    const bool steep = page_is_steep(p);
    const bool is_integer = form == FORM_INTEGER;
    const bool is_e = form == FORM_E;
    const int64_t length = reason.dx ? reason.dx : 1;
    const int64_t scale = is_integer ? 1 : 2 * length;
    const page_number numbers[] = {
        [NUMBER_NONE] = {{0, 1}, QUANTITY_NONE, false},
        [NUMBER_DX] = {{abs(rules->end.col - rules->start.col), 1}, QUANTITY_DX, false},
        [NUMBER_DY] = {{abs(rules->end.row - rules->start.row), 1}, QUANTITY_DY, false},
        [NUMBER_LONG] = {{reason.dx, 1}, long_axis(steep), false},
        [NUMBER_SHORT] = {{reason.dy, 1}, short_axis(steep), false},
        [NUMBER_K] = {{reason.dy, length}, QUANTITY_SLOPE, false},
        [NUMBER_START] = {error_as(form, &reason, -reason.dx), error, false},
        [NUMBER_ADD] = {{2 * reason.dy, scale},
                        is_integer ? short_axis(steep) : QUANTITY_SLOPE,
                        is_e},
        [NUMBER_TAKE] = {{2 * length, scale}, is_integer ? long_axis(steep) : QUANTITY_NONE, false},
        [NUMBER_LIMIT] = {error_as(form, &reason, 0), QUANTITY_NONE, false},
        [NUMBER_BEFORE] = {error_as(form, &reason, reason.before), error, is_e},
        [NUMBER_TESTED] = {error_as(form, &reason, reason.tested), error, is_e},
        [NUMBER_AFTER] = {error_as(form, &reason, reason.after), error, is_e},
        [NUMBER_DY1] = {error_dy1(&reason), QUANTITY_DIAGONAL, false},
        [NUMBER_DY2] = {error_dy2(&reason), QUANTITY_STRAIGHT, false},
        [NUMBER_STEP] = {{p->step, 1}, QUANTITY_NONE, false},
        [NUMBER_STEPS] = {{tc_chase_result(p->job.sim->chase)->steps, 1}, QUANTITY_NONE, false},
        [NUMBER_ZERO] = {{0, 1}, QUANTITY_NONE, false},
    };
    return numbers[name];
}

phrase number_asked(const page *p) {
    return phrase_of("%s", page_asks(p) ? NUMBER_NAMES[page_asks(p) - NUMBER_DX] : "");
}

enum { LENGTH_PLACES = 2, TOTAL_PLACES = 1 };

static quantity quantity_named(const page *p, const char *name) {
    if (strcmp(name, "long") == 0 || strcmp(name, "short") == 0)
        return long_axis(page_is_steep(p) == (*name == 'l'));
    if (strcmp(name, "error") == 0)
        return form_quantity(page_form(p));
    const int index = name_index(QUANTITY_NAMES, name);
    return index < 0 ? QUANTITY_NONE : (quantity)index;
}

static const trail *first_wrong_trail(const page *p) {
    for (int i = 0; i < p->trail_count; i++)
        if (trail_first_miss(&p->trails[i]))
            return &p->trails[i];
    return NULL;
}

static int hares_caught(const page *p) {
    int caught = 0;
    for (int i = 0; i < p->trail_count; i++)
        caught += trail_caught(&p->trails[i]);
    return caught;
}

static int flawless_trails(const page *p) {
    int count = 0;
    for (int i = 0; i < p->trail_count; i++)
        count += trail_caught(&p->trails[i]) && !trail_first_miss(&p->trails[i]);
    return count;
}

static phrase distance_text(const page *p, tc_tile tile) {
    const distance_map *map = overlay_map_for(&p->job.overlays, p->scene.chase.end);
    return map ? phrase_decimal(tc_field_distance(map->field, tile), TOTAL_PLACES) : (phrase){""};
}

static phrase fact_named(const page *p, const char *name) {
    const tc_result *result = tc_chase_result(p->job.sim->chase);
    const tc_result *rival = p->job.sim->rival ? tc_chase_result(p->job.sim->rival) : result;
    const tc_reason reason = page_reason(p);
    const bool stays = tc_stepper_start(reason.from, reason.to, reason.tie).threshold;
    const trail *wrong = first_wrong_trail(p);
    const answers *given = &p->given;

    const struct {
        const char *name;
        phrase text;
    } facts[] = {
        {"passes", phrase_of("%s", stays ? ">" : "≥")},
        {"fails", phrase_of("%s", stays ? "≤" : "<")},
        {"walked", phrase_decimal(result->walked, LENGTH_PLACES)},
        {"rival-walked", phrase_decimal(rival->walked, LENGTH_PLACES)},
        {"off", phrase_decimal(result->deviation, LENGTH_PLACES)},
        {"parting", phrase_int(p->job.sim->parting)},
        {"float", phrase_typeset(phrase_of("%.9f", (double)reason.rounded))},
        {"explored", phrase_int(p->tiles_opened)},
        {"yours", given->has_wrong_number ? given->wrong_text : (phrase){""}},
        {"your-f", phrase_of("%.*f", TOTAL_PLACES, given->your_total)},
        {"least-f", phrase_of("%.*f", TOTAL_PLACES, given->least_total)},
        {"distance", distance_text(p, tc_chase_predator(p->job.sim->chase, 0, p->step - 1))},
        {"your-distance", distance_text(p, given->wrong_tile)},
        {"slider", phrase_int(given->slider)},
        {"caught", phrase_int(hares_caught(p))},
        {"flawless", phrase_int(flawless_trails(p))},
        {"miss-step", phrase_int(wrong ? trail_first_miss(wrong) : 0)},
    };
    for (int i = 0; i < COUNT(facts); i++)
        if (strcmp(name, facts[i].name) == 0)
            return facts[i].text;
    return phrase_of("⟦%s⟧", name);
}

/* {=name} is a number in its colour, {#name} the same without, and {name} a symbol or a fact. */
static phrase value_named(const page *p, const char *name) {
    const int index = *name == '=' || *name == '#' ? name_index(NUMBER_NAMES, name + 1) : -1;
    if (index >= 0) {
        const page_number number = page_number_of(p, (number_name)(NUMBER_DX + index));
        return *name == '#' || number.colored_as == QUANTITY_NONE
                   ? number_text(number)
                   : quantity_markup(number.colored_as, number_text(number).text);
    }
    const quantity symbol = quantity_named(p, name);
    return symbol ? quantity_markup(symbol, quantity_symbol(symbol, page_is_steep(p)))
                  : fact_named(p, name);
}

/* Two names stand for whole sentences, chosen by what happened. */
static const char *sentence_named(const page *p, const char *name) {
    const trail *wrong = first_wrong_trail(p);
    if (strcmp(name, "sum") == 0)
        return page_reason(p).diagonal ? "sum.aside" : "sum.straight";
    if (strcmp(name, "miss") != 0)
        return NULL;
    if (!wrong)
        return p->trail_count == 1 && !trail_caught(p->trails) ? "miss.off" : "miss.none";
    return trail_steps_aside(wrong, trail_first_miss(wrong)) ? "miss.early" : "miss.late";
}

static sentence pattern_of(const page *p, const char *key) {
    const script_text *text =
        script_find(&p->script, p->memory->has_editor ? page_variant(p, key, "web").text : key);
    if (!text)
        return rest_of_line(phrase_of("⟦%s⟧", key).text);
    const char *touch = p->memory->touch ? text->touch_words[p->lang] : NULL;
    return rest_of_line(touch ? touch : text->words[p->lang]);
}

static sentence expand_once(const page *p, const char *pattern) {
    sentence made = {""};
    for (const char *open; (open = strchr(pattern, '{')) && strchr(open, '}');) {
        const phrase name = phrase_of("%.*s", (int)strcspn(open + 1, "}"), open + 1);
        const char *key = sentence_named(p, name.text);
        sentence_add(&made, pattern, (size_t)(open - pattern));
        sentence_add(&made, key ? pattern_of(p, key).text : value_named(p, name.text).text,
                     sizeof made.text);
        pattern = strchr(open, '}') + 1;
    }
    sentence_add(&made, pattern, sizeof made.text);
    return made;
}

sentence page_expand(const page *p, const char *pattern) {
    return expand_once(p, expand_once(p, pattern).text);
}

sentence page_text(const page *p, const char *key) {
    return page_expand(p, pattern_of(p, key).text);
}

phrase page_variant(const page *p, const char *key, const char *variant) {
    const phrase both = phrase_of("%s.%s", key, variant);
    return script_find(&p->script, both.text) ? both : phrase_of("%s", key);
}

void page_reply(page *p, feedback_verdict judged, const char *key) {
    p->feedback = (feedback){.verdict = judged, .text = page_text(p, key)};
}
