#include "plan.h"

#include "sight.h"
#include "steps.h"
#include "tile.h"

enum { WORK_PER_INTERCEPT = 128 };

void tc_plan_init(chase_plan *plan, const tc_options *options, tc_tile start) {
    const method_traits *method = tc_method_traits(options->method);
    *plan = (chase_plan){.options = options, .method = method, .leg.line.at = start};
    plan->planner =
        (route_planner){.grid = options->grid, .method = method, .corners = options->corners};
}

static bool is_clear(const chase_plan *self, tc_tile to, tc_tie tie, work *budget) {
    const tc_options *options = self->options;
    return !options->grid ||
           tc_line_is_clear(options->grid, self->leg.line.at, to, tie, options->corners, budget);
}

static void start_leg(chase_plan *self, tc_tile to, work *budget) {
    const tc_tile from = self->leg.line.at;
    tc_tie tie = self->options->tie;
    /* Only the symmetric line is known to be clear. */
    if (self->method->prefers_lines && !is_clear(self, to, tie, budget))
        tie = TC_TIE_SYMMETRIC;
    self->leg = (plan_leg){tc_stepper_start(from, to, tie), from, to, tie, TC_FLOAT_START};
    self->new_leg = true;
}

static tc_tile choose_goal(const chase_plan *self, work *budget) {
    if (!self->method->leads_prey)
        return self->prey.at;
    *budget -= WORK_PER_INTERCEPT;
    return tc_intercept_point(&self->prey, self->leg.line.at, self->options);
}

static void start_plan(chase_plan *self, work *budget) {
    const bool searches = self->method->searches && !(self->method->prefers_lines && self->sees);
    self->aim = self->goal = choose_goal(self, budget);
    self->no_route = false;
    self->turns_left = 0;
    self->revision = self->options->grid ? self->options->grid->revision : 0;
    self->new_plan = true;
    self->planned = !searches;
    if (searches)
        tc_planner_start(&self->planner, self->leg.line.at, self->goal);
    start_leg(self, searches ? self->leg.line.at : self->aim, budget);
}

static bool wants_new_plan(const chase_plan *self, bool prey_changed, work *budget) {
    const tc_options *options = self->options;
    if (!self->planned || options->replan == TC_REPLAN_ALWAYS)
        return true;
    if (options->replan == TC_REPLAN_NEVER)
        return false;
    const bool walls_changed = options->grid && options->grid->revision != self->revision;
    /* Starting the same line again would only reset its error, and bend it. */
    if (prey_changed && self->method->leads_prey && !same_tile(self->leg.line.at, self->goal))
        prey_changed = !same_tile(choose_goal(self, budget), self->goal);
    const bool just_sighted = self->method->prefers_lines && self->sees && self->turns_left > 0;
    return prey_changed || walls_changed || just_sighted;
}

void tc_plan_observe(chase_plan *plan, tc_tile prey, work *budget) {
    /* That the prey has stopped matters only to a predator that was leading it. */
    const bool moved = !same_tile(prey, plan->prey.at);
    const bool changed = tc_watch(&plan->prey, prey, plan->options->prey_pace) &&
                         (moved || plan->method->leads_prey);
    plan->sees = is_clear(plan, prey, TC_TIE_SYMMETRIC, budget);
    plan->new_plan = plan->new_leg = false;
    if (wants_new_plan(plan, changed, budget))
        start_plan(plan, budget);
}

static void adopt_route(chase_plan *self) {
    const route_planner *planner = &self->planner;
    self->planned = true;
    self->aim = planner->aim;
    self->no_route = planner->no_route;
    if (planner->route.count > 0) {
        self->turns = planner->route.turns + 1;
        self->turns_left = planner->route.count - 1;
    }
}

/* As a long route from a borrowed search does. */
static bool stopped_short(const chase_plan *self) {
    const tc_tile at = self->leg.line.at;
    return self->turns_left == 0 && same_tile(at, self->leg.to) && !same_tile(at, self->aim);
}

tc_status tc_plan_continue(chase_plan *plan, work *budget) {
    if (plan->planned && stopped_short(plan)) {
        plan->planned = false;
        tc_planner_start(&plan->planner, plan->leg.line.at, plan->goal);
    }
    if (!plan->planned) {
        const tc_status status = tc_planner_continue(&plan->planner, budget);
        if (status != TC_OK)
            return status;
        adopt_route(plan);
    }
    const bool arrived = same_tile(plan->leg.line.at, plan->leg.to);
    if (arrived && plan->turns_left > 0) {
        plan->turns_left--;
        start_leg(plan, *plan->turns++, budget);
    } else if (!arrived && plan->leg.line.steps_left == 0) {
        start_leg(plan, plan->leg.to, budget); /* a very long float line can miss its end */
    }
    return TC_OK;
}
