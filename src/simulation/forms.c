#include "simulation/forms.h"

fraction error_as(error_form form, const tc_reason *reason, int64_t error) {
    if (form == FORM_INTEGER)
        return (fraction){error, 1};
    /* A line of no length has no scale, and d and e keep their starting values. */
    if (reason->dx == 0)
        return (fraction){form == FORM_D ? 0 : -1, 2};
    return (fraction){form == FORM_D ? error + reason->dx : error, 2 * reason->dx};
}

fraction error_dy2(const tc_reason *reason) {
    return error_as(FORM_D, reason, reason->tested);
}

fraction error_dy1(const tc_reason *reason) {
    const fraction dy2 = error_dy2(reason);
    return (fraction){dy2.bottom - dy2.top, dy2.bottom};
}

bool error_was_tested(const tc_reason *reason) {
    return reason->move == TC_MOVE_LINE || reason->move == TC_MOVE_FLOAT;
}

double fraction_value(fraction exact) {
    return (double)exact.top / (double)exact.bottom;
}

phrase fraction_text(fraction exact) {
    return phrase_fraction(exact.top, exact.bottom);
}
