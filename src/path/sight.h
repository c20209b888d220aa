/* What can be walked, and so what can be seen. */
#pragma once

#include "budget.h"

#include <tilechase/tilechase.h>

/* Whether the line between two free tiles can be walked. It is charged for, but never cut short. */
bool tc_line_is_clear(const tc_grid *grid, tc_tile from, tc_tile to, tc_tie tie, tc_corners corners,
                      work *budget);

/* What walking that line costs, in the units of cost.h, or NO_WAY. */
uint64_t tc_line_cost(const tc_grid *grid, tc_tile from, tc_tile to, tc_tie tie, tc_corners corners,
                      work *budget);
uint64_t tc_stepper_cost(const tc_grid *grid, tc_stepper line, tc_corners corners, work *budget);
/* What a route between them would cost with no walls, and with no dear ground but its last tile. */
uint64_t tc_least_cost(const tc_grid *grid, tc_tile from, tc_tile to, tc_corners corners);
/* Whether the line is clear and costs only that, so that no search could find a cheaper route.
 * On a grid with no costs, this is tc_line_is_clear. */
bool tc_line_is_cheapest(const tc_grid *grid, tc_tile from, tc_tile to, tc_tie tie,
                         tc_corners corners, work *budget);
