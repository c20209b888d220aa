#include "leg.h"

#include "cost.h"
#include "grid.h"
#include "sight.h"

bool tc_leg_is_sound(tc_stepper line, tc_tile to, const tc_options *options, work *budget) {
    const tc_grid *grid = options->grid;
    if (!grid || (grid->wall_count == 0 && grid->costly_count == 0))
        return true;
    const uint64_t cost = tc_stepper_cost(grid, line, options->corners, budget);
    return cost != NO_WAY &&
           (grid->costly_count == 0 ||
            cost <= tc_line_cost(grid, line.at, to, TC_TIE_SYMMETRIC, options->corners, budget));
}
