/* The tiles that can be reached from one. A predator keeps this once a search has failed, so that
 * it does not search the same region again each time the prey moves. */
#pragma once

#include "budget.h"
#include "grid.h"

typedef struct {
    tc_tile *tiles;
    size_t count, capacity;
} tile_stack;

typedef struct {
    uint64_t *bits; /* NULL until it is first filled */
    int32_t stride, rows;
    uint64_t revision;  /* of the grid it describes */
    tile_stack pending; /* a tile in each stretch that is still to fill */
    bool whole;
} region;

tc_status tc_region_start(region *reach, const tc_grid *grid, tc_tile from, work *budget);
tc_status tc_region_fill(region *reach, const tc_grid *grid, work *budget);
bool tc_region_release(region *reach, work *budget);

/* True only if the region is up to date and the tile is outside it. */
bool tc_region_lacks(const region *reach, const tc_grid *grid, tc_tile tile);

/* Start with any tile of the region as `best`, and no rows searched. */
typedef struct {
    tc_tile target, best;
    int32_t rows_searched; /* on each side of the target */
} nearest_query;

/* True once `best` is the tile of the region with the least straight-line distance to `target`. */
bool tc_region_nearest(const region *reach, nearest_query *query, work *budget);
