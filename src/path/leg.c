#include "leg.h"

#include "cost.h"
#include "pursuit.h"
#include "sight.h"

/* Whether the rest of `line` can be walked, for no more than the symmetric line to `to` costs. */
static bool is_sound(tc_stepper line, tc_tile to, const tc_options *options, work *budget) {
    const tc_grid *grid = options->grid;
    if (!grid || (grid->wall_count == 0 && grid->costly_count == 0))
        return true;
    const uint64_t cost = tc_stepper_cost(grid, line, options->corners, budget);
    return cost != NO_WAY &&
           (grid->costly_count == 0 ||
            cost <= tc_line_cost(grid, line.at, to, TC_TIE_SYMMETRIC, options->corners, budget));
}

/* Turns the pursuit toward `to`. False if it minds walls and that line is not sound. */
static bool aim_pursuit(tc_pursuit *pursuit, tc_tile to, const tc_options *options,
                        bool minds_walls, work *budget) {
    if (!same_tile(to, pursuit->prey)) {
        pursuit->tie = options->tie;
        tc_pursuit_aim(pursuit, to);
    }
    return !minds_walls || is_sound(pursuit->line, to, options, budget);
}

static bool agree_on_next_step(const tc_pursuit *pursuit, const plan_leg *leg) {
    tc_pursuit next = *pursuit;
    tc_pursuit_next(&next, leg->to);
    return same_tile(next.line.at, next_tile(leg->line, pursuit->four_ways));
}

/* A search vouches only for the symmetric line. */
static tc_tie tie_for(const chase_plan *self, tc_tile to, work *budget) {
    const tc_options *options = self->options;
    if (!self->method->searches || options->tie == TC_TIE_SYMMETRIC)
        return options->tie;
    const tc_stepper line = line_between(plan_tile(self), to, options->tie, has_four_ways(self));
    const bool has_no_tie = line.dy == 0 || (line.dy == line.dx && !has_four_ways(self));
    return has_no_tie || is_sound(line, to, options, budget) ? options->tie : TC_TIE_SYMMETRIC;
}

void tc_leg_start(chase_plan *plan, tc_tile to, work *budget) {
    const bool carried = plan->carries_error && aim_pursuit(&plan->pursuit, to, plan->options,
                                                            plan->method->searches, budget);
    const tc_tie tie = carried ? plan->pursuit.tie : tie_for(plan, to, budget);
    plan->leg = leg_between(plan_tile(plan), to, tie, has_four_ways(plan));
    if (carried)
        plan->leg.line = tc_pursuit_in_whole_tiles(&plan->pursuit, to);
    else if (plan->steady)
        plan->pursuit = tc_pursuit_start(plan_tile(plan), tie, has_four_ways(plan));
    plan->carries_error = false;
    plan->new_leg = true;
}

void tc_leg_ready(chase_plan *plan, work *budget) {
    plan_leg *leg = &plan->leg;
    if (same_tile(leg->line.at, leg->to)) {
        if (plan->turns_left == 0)
            return;
        plan->turns_left--;
        tc_leg_start(plan, *plan->turns++, budget);
    } else if (leg->line.steps_left == 0) {
        tc_leg_start(plan, leg->to, budget); /* it stepped round another, or a float line missed */
    } else if (plan->steady && !agree_on_next_step(&plan->pursuit, leg)) {
        leg->from = leg->line.at;
        leg->line = tc_pursuit_in_whole_tiles(&plan->pursuit, leg->to);
        plan->new_leg = true;
    }
}
