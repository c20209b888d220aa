/* Drops the turns of a route that a straight line can skip at no more cost. */
#pragma once

#include "budget.h"

#include <tilechase/tilechase.h>

typedef struct {
    const tc_grid *grid;
    tc_corners corners;
    tc_tile *turns;
    size_t count;
    size_t kept;                     /* the smoothed route is the first `kept` turns */
    size_t farthest;                 /* the last turn known to be in sight of its end */
    size_t tried;                    /* the last turn that has been looked at */
    uint64_t walked;                 /* the length of the route from its end to that turn */
    uint64_t paid, paid_to_farthest; /* and its cost to each, on a grid that has costs */
} route_smoother;

route_smoother tc_smooth_start(const tc_grid *grid, tc_corners corners, tc_tile *turns,
                               size_t count, work *budget);
bool tc_smooth_route(route_smoother *smoother, work *budget); /* true once it is finished */
