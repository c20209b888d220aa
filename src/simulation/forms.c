#include "simulation/forms.h"

fraction error_as(error_form form, const tc_reason *reason, int64_t error) {
    if (form == FORM_INTEGER)
        return (fraction){error, 1};
    /* A line of no length has no scale, and d and e keep their starting values. */
    if (reason->dx == 0)
        return (fraction){form == FORM_D ? 0 : -1, 2};
    return (fraction){form == FORM_D ? error + reason->dx : error, 2 * reason->dx};
}

/* A staircase tests half way between its candidates: one is a tile forward, and one is level. */
static int64_t half_step(const tc_reason *reason) {
    return reason->move == TC_MOVE_STAIR ? reason->dy : 0;
}

fraction error_dy2(const tc_reason *reason) {
    return error_as(FORM_D, reason, reason->tested + half_step(reason));
}

fraction error_dy1(const tc_reason *reason) {
    const fraction line = error_as(FORM_D, reason, reason->tested - half_step(reason));
    return (fraction){line.bottom - line.top, line.bottom};
}

bool error_was_tested(const tc_reason *reason) {
    return reason->move == TC_MOVE_LINE || reason->move == TC_MOVE_FLOAT ||
           reason->move == TC_MOVE_STAIR;
}

bool stepped_aside(const tc_reason *reason) {
    return reason->move == TC_MOVE_STAIR ? reason->after < reason->before : reason->diagonal;
}

int64_t error_carried(const tc_reason *reason, tc_tile was) {
    const tc_stepper line = tc_stepper_start(reason->from, reason->to, reason->tie);
    const int64_t cols = was.col - reason->from.col;
    const int64_t rows = was.row - reason->from.row;
    const int64_t forward = cols * line.forward.col + rows * line.forward.row;
    const int64_t aside = cols * line.aside.col + rows * line.aside.row;
    const int64_t fresh = line.error + 2 * line.dy * forward - 2 * line.dx * aside;
    return error_was_tested(reason) ? reason->before - fresh : 0;
}

double fraction_value(fraction exact) {
    return (double)exact.top / (double)exact.bottom;
}

phrase fraction_text(fraction exact) {
    return phrase_fraction(exact.top, exact.bottom);
}
