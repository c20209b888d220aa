#include "leg.h"

#include "cost.h"
#include "grid.h"
#include "sight.h"
#include "steps.h"

plan_leg tc_leg_start(tc_tile from, tc_tile to, tc_tie tie, bool four_ways) {
    return (plan_leg){line_between(from, to, tie, four_ways), from, to, tie, TC_FLOAT_START};
}

step_record tc_leg_step(plan_leg *leg, tc_move move, bool four_ways) {
    tc_stepper *line = &leg->line;
    if (move == TC_MOVE_BASIC) {
        line->at = (four_ways ? tc_basic_stair_step : tc_basic_step)(line->at, leg->to);
        return (step_record){.move = TC_MOVE_BASIC};
    }
    if (move == TC_MOVE_ROUTE) {
        next_step(line, four_ways);
        return (step_record){.move = TC_MOVE_ROUTE};
    }
    const int64_t tested = line->error + (four_ways ? 1 : 2) * line->dy;
    /* `tested` is exact in any recorded chase. */
    step_record step = {.move = (uint8_t)(four_ways ? TC_MOVE_STAIR : move),
                        .tested = (int32_t)(tested % INT32_MAX)};
    if (move == TC_MOVE_FLOAT) {
        const tc_tile exact = next_tile(*line, four_ways);
        step.rounded = (four_ways ? tc_float_stair_step : tc_float_step)(line, &leg->e);
        step.slipped = !same_tile(line->at, exact);
    } else {
        next_step(line, four_ways);
    }
    return step;
}

bool tc_leg_is_sound(tc_stepper line, tc_tile to, const tc_options *options, work *budget) {
    const tc_grid *grid = options->grid;
    if (!grid || (grid->wall_count == 0 && grid->costly_count == 0))
        return true;
    const uint64_t cost = tc_stepper_cost(grid, line, options->corners, budget);
    return cost != NO_WAY &&
           (grid->costly_count == 0 ||
            cost <= tc_line_cost(grid, line.at, to, TC_TIE_SYMMETRIC, options->corners, budget));
}
