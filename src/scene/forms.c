#include "scene/forms.h"

fraction error_as(error_form form, const tc_reason *why, int64_t error) {
    if (form == FORM_INTEGER)
        return (fraction){error, 1};
    /* A line of no length has no scale, and d and e keep their starting values. */
    if (why->dx == 0)
        return (fraction){form == FORM_D ? 0 : -1, 2};
    return (fraction){form == FORM_D ? error + why->dx : error, 2 * why->dx};
}

fraction error_dy2(const tc_reason *why) {
    return error_as(FORM_D, why, why->tested);
}

fraction error_dy1(const tc_reason *why) {
    const fraction dy2 = error_dy2(why);
    return (fraction){dy2.bottom - dy2.top, dy2.bottom};
}

bool error_was_tested(const tc_reason *why) {
    return why->move == TC_MOVE_LINE || why->move == TC_MOVE_FLOAT;
}

double fraction_value(fraction exact) {
    return (double)exact.top / (double)exact.bottom;
}

phrase fraction_text(fraction exact) {
    return phrase_fraction(exact.top, exact.bottom);
}
