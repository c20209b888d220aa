#include "simulation/refused_step.h"

#include "scene/methods.h"

/* The tick that ends a chase is not recorded, and nor is a line that it began. */
static tc_reason line_followed(const simulation *sim, int32_t step) {
    tc_reason line = tc_chase_reason(sim->chase, step);
    const tc_result *result = tc_chase_result(sim->chase);
    const tc_tile prey = tc_chase_prey(sim->chase, step);
    const bool replanned = sim->rules.replan == TC_REPLAN_ALWAYS ||
                           (sim->rules.replan != TC_REPLAN_NEVER && !tile_equals(line.to, prey));
    if (step == result->steps && result->outcome == TC_BLOCKED && replanned) {
        line.from = tc_chase_path(sim->chase)[step];
        line.to = line.aim = prey;
        line.planned_at = step;
    }
    return line;
}

/* A wait does not record the error that was carried over, and the wall that ends the chase of a
 * pack may be in another fox's way. */
static bool can_be_run_again(const simulation *sim, int32_t step) {
    const tc_reason recorded = tc_chase_reason(sim->chase, step);
    if (sim->rules.pack.count > 0 && recorded.move != TC_MOVE_BLOCKED)
        return false;
    return sim->rules.replan != TC_REPLAN_STEADY || !abilities_of(sim->rules.method)->has_error ||
           (recorded.planned_at == 0 &&
            tile_equals(tc_chase_prey(sim->chase, step), sim->rules.end));
}

bool refused_step(const simulation *sim, int32_t step, tc_reason *reason, tc_tile *move) {
    if (!can_be_run_again(sim, step))
        return false;
    const tc_reason line = line_followed(sim, step);
    tc_options options = tc_defaults();
    if (!abilities_of(sim->rules.method)->searches)
        options.method = (tc_method)sim->rules.method;
    options.tie = line.tie;
    options.corners = rules_corners(&sim->rules);
    tc_chase *unwalled;
    if (tc_chase_run(line.from, line.to, &options, &unwalled) != TC_OK)
        return false;
    const tc_tile at = tc_chase_path(sim->chase)[step];
    const int32_t next = (int32_t)rules_line(&sim->rules, line.from, at, line.tie).steps_left + 1;
    const bool found = next <= tc_chase_result(unwalled)->steps;
    if (found) {
        const tc_tile to = tc_chase_path(unwalled)[next];
        *move = (tc_tile){to.col - at.col, to.row - at.row};
        *reason = tc_chase_reason(unwalled, next);
        reason->sees = line.sees;
        reason->aim = line.aim;
        reason->planned_at = line.planned_at;
    }
    tc_chase_free(unwalled);
    return found;
}
