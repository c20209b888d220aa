/* Where to go when the goal is out of reach: the tile of the region that is nearest it in a
 * straight line, and of several that are equally near, the one that is cheapest to walk to. */
#pragma once

#include "nodes.h"
#include "region.h"

/* No circle about a tile, with a radius that fits the largest board, passes through more. */
enum { MAX_EQUALLY_NEAR = 256 };

typedef struct {
    small_tile tile;
    uint64_t cost; /* of the walk to it; until that is searched, the least it could be */
} near_tile;

typedef struct {
    tc_tile target;
    int32_t rows_searched; /* on each side of the target */
    near_tile tiles[MAX_EQUALLY_NEAR];
    size_t count;
} nearest_query;

void tc_nearest_start(nearest_query *query, tc_tile from, tc_tile target);
/* True once the query has all the nearest tiles. The region is the one that has `from`. */
bool tc_nearest_find(nearest_query *query, const region *reach, work *budget);

/* Then this, once. Search for the cheapest and store its cost, until it stays the cheapest. */
void tc_nearest_estimate(nearest_query *query, tc_tile from, tc_corners corners);
near_tile *tc_nearest_cheapest(nearest_query *query);
