/* Takes one step of the plan, if no wall is in the way. */
#include "predator.h"

#include "options.h"
#include "steps.h"
#include "tile.h"

#include <stdlib.h>

tc_status tc_predator_create(tc_tile start, const tc_options *options, tc_predator **predator) {
    const tc_options chosen = options ? *options : tc_defaults();
    if (predator)
        *predator = NULL;
    if (!predator || !tc_options_valid(&chosen) ||
        (chosen.grid && tc_grid_wall(chosen.grid, start)))
        return TC_BAD_ARGUMENT;
    *predator = malloc(sizeof **predator);
    if (!*predator)
        return TC_NO_MEMORY;
    **predator = (tc_predator){.options = chosen, .line.at = start};
    return TC_OK;
}

void tc_predator_free(tc_predator *predator) {
    if (!predator)
        return;
    tc_search_free(predator->search);
    free(predator->reach.bits);
    free(predator);
}

tc_tile tc_predator_tile(const tc_predator *predator) {
    return predator->line.at;
}

static step_record try_step(const tc_predator *self, tc_stepper *line, float *e) {
    const tc_method method = self->options.method;
    const int64_t tested = line->error + 2 * line->dy;
    step_record step = {.tested = (int32_t)(tested % INT32_MAX)}; /* exact in any recorded chase */
    if (method == TC_BASIC) {
        step.move = TC_MOVE_BASIC;
        line->at = tc_basic_step(line->at, self->to);
    } else if (method == TC_FLOAT) {
        step.move = TC_MOVE_FLOAT;
        step.rounded = tc_float_step(line, e);
        step.slipped = is_diagonal(self->line.at, line->at) != (tested >= line->threshold);
    } else {
        step.move = method == TC_ASTAR || method == TC_JPS ? TC_MOVE_ROUTE : TC_MOVE_LINE;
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

step_record tc_predator_move(tc_predator *predator) {
    const tc_grid *grid = predator->options.grid;
    const tc_tile at = predator->line.at;
    step_record step = {.move = predator->no_route ? TC_MOVE_NO_ROUTE : TC_MOVE_ARRIVED};
    if (!same_tile(at, predator->to) && !same_tile(at, predator->prey.at)) {
        tc_stepper line = predator->line;
        float e = predator->e;
        step = try_step(predator, &line, &e);
        if (!grid || tc_can_step(grid, at, line.at, predator->options.corners)) {
            predator->line = line;
            predator->e = e;
        } else {
            const tc_tile wall = wall_in_the_way(grid, at, line.at);
            step = (step_record){.move = TC_MOVE_BLOCKED,
                                 .wall = (uint8_t)direction_of(heading(at, wall))};
        }
    }
    step.sees = predator->sees;
    return step;
}

tc_status tc_predator_step(tc_predator *predator, tc_tile prey) {
    const tc_status status = predator ? tc_predator_think(predator, prey) : TC_BAD_ARGUMENT;
    if (status == TC_OK)
        tc_predator_move(predator);
    return status;
}
