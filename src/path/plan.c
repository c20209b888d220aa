/* When a predator plans, and what. */
#include "predator.h"

#include "steps.h"
#include "tile.h"

static void start_leg(tc_predator *self, tc_tile to) {
    const tc_options *options = &self->options;
    self->from = self->line.at;
    self->to = to;
    self->tie = options->tie;
    /* Only the symmetric line is known to be clear. */
    if (options->method == TC_HUNT && options->grid &&
        !tc_line_is_clear(options->grid, self->from, to, self->tie, options->corners))
        self->tie = TC_TIE_SYMMETRIC;
    self->line = tc_stepper_start(self->from, to, self->tie);
    self->e = TC_FLOAT_START;
    self->new_leg = true;
}

static tc_status find_route(tc_predator *self, tc_tile to) {
    const tc_options *options = &self->options;
    tc_status status = self->search ? TC_OK : tc_search_create(options->grid, &self->search);
    tc_route route;
    if (status == TC_OK)
        status = tc_search_route(self->search, self->line.at, to, options->method, options->corners,
                                 &route);
    if (status == TC_OK) {
        self->turns = route.turns + 1;
        self->turns_left = route.count - 1;
    }
    return status;
}

static tc_status plan_route(tc_predator *self) {
    const tc_grid *grid = self->options.grid;
    if (!tc_region_lacks(&self->reach, grid, self->goal)) {
        tc_status status = find_route(self, self->goal);
        if (status != TC_NO_ROUTE)
            return status;
        status = tc_region_fill(&self->reach, grid, self->line.at);
        if (status != TC_OK)
            return status;
    }
    self->no_route = true;
    if (self->options.method != TC_HUNT) {
        self->aim = self->line.at;
        return TC_OK;
    }
    self->aim = tc_region_nearest(&self->reach, self->line.at, self->goal);
    return find_route(self, self->aim);
}

static tc_status plan(tc_predator *self) {
    const tc_options *options = &self->options;
    const bool searches =
        options->method >= TC_ASTAR && !(options->method == TC_HUNT && self->sees);
    self->goal = options->method == TC_INTERCEPT
                     ? tc_intercept_point(&self->prey, self->line.at, options)
                     : self->prey.at;
    self->aim = self->goal;
    self->no_route = false;
    self->turns_left = 0;
    self->revision = options->grid ? options->grid->revision : 0;
    self->new_plan = true;
    const tc_status status = searches ? plan_route(self) : TC_OK;
    self->planned = status == TC_OK;
    start_leg(self, searches ? self->line.at : self->aim);
    return status;
}

static bool wants_new_plan(const tc_predator *self, bool prey_changed) {
    const tc_options *options = &self->options;
    if (!self->planned || options->replan == TC_REPLAN_ALWAYS)
        return true;
    if (options->replan == TC_REPLAN_NEVER)
        return false;
    const bool walls_changed = options->grid && options->grid->revision != self->revision;
    /* Starting the same line again would only reset its error, and bend it. */
    if (prey_changed && options->method == TC_INTERCEPT && !same_tile(self->line.at, self->goal))
        prey_changed =
            !same_tile(tc_intercept_point(&self->prey, self->line.at, options), self->goal);
    const bool just_sighted = options->method == TC_HUNT && self->sees && self->turns_left > 0;
    return prey_changed || walls_changed || just_sighted;
}

tc_status tc_predator_think(tc_predator *predator, tc_tile prey) {
    const tc_options *options = &predator->options;
    const tc_tile at = predator->line.at;
    if (options->grid && (tc_grid_wall(options->grid, prey) || tc_grid_wall(options->grid, at)))
        return TC_BAD_ARGUMENT;
    /* That the prey has stopped is news only to a predator that was leading it. */
    const bool moved = !same_tile(prey, predator->prey.at);
    const bool changed = tc_watch(&predator->prey, prey, options->prey_pace) &&
                         (moved || options->method == TC_INTERCEPT);
    predator->sees = !options->grid || tc_sees(options->grid, at, prey, options->corners);
    predator->new_plan = predator->new_leg = false;
    const tc_status status = wants_new_plan(predator, changed) ? plan(predator) : TC_OK;
    if (same_tile(at, predator->to) && predator->turns_left > 0) {
        predator->turns_left--;
        start_leg(predator, *predator->turns++);
    } else if (!same_tile(at, predator->to) && predator->line.steps_left == 0) {
        start_leg(predator, predator->to); /* a very long float line can miss its end */
    }
    return status;
}
