#include "follow.h"

#include "field.h"
#include "tile.h"

static tc_tile wall_in_the_way(const tc_grid *grid, tc_tile from, tc_tile to) {
    const tc_tile beside = {to.col, from.row};
    if (tc_grid_wall(grid, to))
        return to;
    return tc_grid_wall(grid, beside) ? beside : (tc_tile){from.col, to.row};
}

static step_record follow_leg(chase_plan *plan) {
    const tc_grid *grid = plan->options->grid;
    const tc_corners corners = plan->options->corners;
    const tc_tile at = plan_tile(plan);
    plan_leg tried = plan->leg;
    const step_record step = tc_leg_step(&tried, plan->method->move, corners == TC_FOUR_WAYS);
    if (grid && !tc_can_step(grid, at, tried.line.at, corners)) {
        const tc_tile wall = wall_in_the_way(grid, at, tried.line.at);
        return (step_record){.move = TC_MOVE_BLOCKED,
                             .obstacle = (uint8_t)direction_of(heading(at, wall))};
    }
    plan->leg = tried;
    if (plan->steady) {
        tc_pursuit_next(&plan->pursuit, tried.to);
        plan->last_step = heading(at, tried.line.at);
    }
    return step;
}

bool tc_follow_field(chase_plan *plan, const tc_grid *occupied, work *budget) {
    tc_walker walker = {plan_tile(plan), plan->drift};
    *budget -= WORK_PER_FIELD_STEP;
    if (!tc_field_step(plan->field, &walker, occupied))
        return false;
    plan->leg.line.at = walker.at;
    plan->drift = walker.drift;
    return true;
}

step_record tc_follow_plan(chase_plan *plan, work *budget) {
    const tc_tile at = plan_tile(plan);
    if (!same_tile(at, plan->leg.to) && !same_tile(at, plan->prey.at)) {
        if (!plan->method->walks_field)
            return follow_leg(plan);
        if (tc_follow_field(plan, NULL, budget))
            return (step_record){.move = TC_MOVE_FIELD};
    }
    return (step_record){.move = plan->no_route ? TC_MOVE_NO_ROUTE : TC_MOVE_ARRIVED};
}
