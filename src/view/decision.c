#include "view/decision.h"

#include "simulation/refused_step.h"

decision decision_at(const view *v, int32_t step) {
    const tc_chase *chase = v->sim->chase;
    const int32_t steps = tc_chase_result(chase)->steps;
    decision made = {.step = step < steps ? step : steps};
    made.reason = tc_chase_reason(chase, made.step);
    made.axes = tc_stepper_start(made.reason.from, made.reason.to, made.reason.tie);
    const tc_tile *at = tc_chase_path(chase) + made.step;
    if (made.step > 0) {
        made.moved = (tc_tile){at->col - at[-1].col, at->row - at[-1].row};
        made.carried = error_carried(&made.reason, at[-1]);
    }
    return made;
}

decision decision_shown(const view *v) {
    return decision_at(v, step_at(v->playhead));
}

decision decision_explained(const view *v) {
    decision made = decision_shown(v);
    tc_tile wall;
    if (decision_wall(v, &made, &wall) &&
        refused_step(v->sim, made.step, &made.reason, &made.moved)) {
        made.refused = true;
        made.carried = 0;
        made.axes = tc_stepper_start(made.reason.from, made.reason.to, made.reason.tie);
    }
    return made;
}

bool decision_wall(const view *v, const decision *made, tc_tile *wall) {
    const tc_result *result = tc_chase_result(v->sim->chase);
    const bool for_good = made->step == result->steps && result->outcome == TC_BLOCKED;
    *wall = for_good ? result->wall : made->reason.rejected;
    return for_good || made->reason.move == TC_MOVE_BLOCKED;
}

bool decision_is_steep(const decision *made) {
    return line_is_steep(made->reason.from, made->reason.to);
}

bool decision_distances(const view *v, const decision *made, phrase *before, phrase *after) {
    enum { PLACES = 1 };
    const distance_map *map = overlay_map_for(v->overlays, made->reason.aim);
    if (!map || made->reason.move == TC_MOVE_NO_ROUTE)
        return false;
    const tc_chase *chase = v->sim->chase;
    *before = phrase_decimal(
        tc_field_distance(map->field, tc_chase_predator(chase, 0, made->step - 1)), PLACES);
    *after = phrase_decimal(tc_field_distance(map->field, tc_chase_predator(chase, 0, made->step)),
                            PLACES);
    return true;
}

phrase form_test(error_form form, const decision *made, bool passed) {
    static const char *const signs[2][2] = {{"<", "≥"}, {"≤", ">"}};
    return phrase_of("%s %s", signs[made->axes.threshold][passed], form == FORM_D ? "½" : "0");
}
