#include "sight.h"

#include "grid.h"
#include "tile.h"

enum { WORK_PER_LINE = 8, WORK_PER_TILE = 2 };

/* For a straight step, both "corners" are the step's own two tiles, which are free. */
static bool step_is_clear(const tc_grid *grid, tc_tile from, tc_tile to, tc_corners corners) {
    const int walls_beside = wall_at(grid, to.col, from.row) + wall_at(grid, from.col, to.row);
    return !wall_at(grid, to.col, to.row) && walls_beside <= (corners == TC_CORNERS_CUT);
}

bool tc_can_step(const tc_grid *grid, tc_tile from, tc_tile to, tc_corners corners) {
    return steps_between(from, to) == 1 && !tc_grid_wall(grid, from) && on_grid(grid, to) &&
           step_is_clear(grid, from, to, corners);
}

bool tc_line_is_clear(const tc_grid *grid, tc_tile from, tc_tile to, tc_tie tie, tc_corners corners,
                      work *budget) {
    if (grid->wall_count == 0)
        return true;
    tc_stepper line = tc_stepper_start(from, to, tie);
    bool clear = true;
    for (tc_tile before = from; clear && tc_stepper_next(&line); before = line.at)
        clear = step_is_clear(grid, before, line.at, corners);
    *budget -= WORK_PER_LINE + WORK_PER_TILE * (line.dx - line.steps_left);
    return clear;
}

bool tc_sees(const tc_grid *grid, tc_tile a, tc_tile b, tc_corners corners) {
    work budget = UNLIMITED_WORK;
    return !tc_grid_wall(grid, a) && !tc_grid_wall(grid, b) &&
           tc_line_is_clear(grid, a, b, TC_TIE_SYMMETRIC, corners, &budget);
}
