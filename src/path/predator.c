#include "predator.h"

#include "options.h"
#include "steps.h"
#include "tile.h"

#include <stdlib.h>

struct tc_predator {
    tc_options options;
    chase_plan plan;
};

tc_status tc_predator_create(tc_tile start, const tc_options *options, tc_predator **predator) {
    const tc_options chosen = options ? *options : tc_defaults();
    if (predator)
        *predator = NULL;
    if (!predator || !tc_options_valid(&chosen) ||
        !tc_moves_valid(&chosen, 0, tc_move_count(&chosen)) || !tc_can_stand(&chosen, start))
        return TC_BAD_ARGUMENT;
    tc_predator *made = malloc(sizeof *made);
    if (!made)
        return TC_NO_MEMORY;
    made->options = chosen;
    tc_plan_init(&made->plan, &made->options, start);
    *predator = made;
    return TC_OK;
}

void tc_predator_free(tc_predator *predator) {
    work budget = UNLIMITED_WORK;
    if (predator)
        tc_planner_release(&predator->plan.planner, &budget);
    free(predator);
}

tc_tile tc_predator_tile(const tc_predator *predator) {
    return predator->plan.leg.line.at;
}

static step_record try_step(plan_leg *leg, tc_move move) {
    tc_stepper *line = &leg->line;
    const tc_tile from = line->at;
    const int64_t tested = line->error + 2 * line->dy;
    /* `tested` is exact in any recorded chase. */
    step_record step = {.move = (uint8_t)move, .tested = (int32_t)(tested % INT32_MAX)};
    if (move == TC_MOVE_BASIC) {
        line->at = tc_basic_step(from, leg->to);
    } else if (move == TC_MOVE_FLOAT) {
        step.rounded = tc_float_step(line, &leg->e);
        step.slipped = is_diagonal(from, line->at) != (tested >= line->threshold);
    } else {
        tc_stepper_next(line);
    }
    return step;
}

static tc_tile wall_in_the_way(const tc_grid *grid, tc_tile from, tc_tile to) {
    const tc_tile beside = {to.col, from.row};
    if (tc_grid_wall(grid, to))
        return to;
    return tc_grid_wall(grid, beside) ? beside : (tc_tile){from.col, to.row};
}

step_record tc_predator_move(chase_plan *plan) {
    const tc_grid *grid = plan->options->grid;
    const tc_tile at = plan->leg.line.at;
    step_record step = {.move = plan->no_route ? TC_MOVE_NO_ROUTE : TC_MOVE_ARRIVED};
    if (!same_tile(at, plan->leg.to) && !same_tile(at, plan->prey.at)) {
        plan_leg tried = plan->leg;
        step = try_step(&tried, plan->method->move);
        if (!grid || tc_can_step(grid, at, tried.line.at, plan->options->corners)) {
            plan->leg = tried;
        } else {
            const tc_tile wall = wall_in_the_way(grid, at, tried.line.at);
            step = (step_record){.move = TC_MOVE_BLOCKED,
                                 .wall = (uint8_t)direction_of(heading(at, wall))};
        }
    }
    step.sees = plan->sees;
    return step;
}

tc_status tc_predator_step(tc_predator *predator, tc_tile prey) {
    if (!predator || !tc_can_stand(&predator->options, prey) ||
        !tc_can_stand(&predator->options, tc_predator_tile(predator)))
        return TC_BAD_ARGUMENT;
    work budget = UNLIMITED_WORK;
    tc_plan_observe(&predator->plan, prey, &budget);
    const tc_status status = tc_plan_continue(&predator->plan, &budget);
    if (status == TC_OK)
        tc_predator_move(&predator->plan);
    return status;
}
