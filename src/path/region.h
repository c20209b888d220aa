/* The tiles that can be reached from one. A predator keeps this once a search has failed, so that
 * it does not search the same region again each time the prey moves. */
#pragma once

#include "grid.h"

typedef struct {
    uint64_t *bits; /* NULL until it is first filled */
    int32_t stride, rows;
    uint64_t revision; /* of the grid it describes */
    bool whole;
} region;

tc_status tc_region_fill(region *reach, const tc_grid *grid, tc_tile from);
/* True only if the region is up to date and the tile is outside it. */
bool tc_region_lacks(const region *reach, const tc_grid *grid, tc_tile tile);
/* The tile of the region nearest `target` as the crow flies; `inside` if none is nearer. */
tc_tile tc_region_nearest(const region *reach, tc_tile inside, tc_tile target);
