/* The tiles that can be reached from one. A search keeps this once it has failed, so that it does
 * not cover the same ground again for each predator, or each time the prey moves. */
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
    size_t tile_count;
    uint64_t revision;  /* of the grid it describes */
    tile_stack pending; /* a tile in each stretch that is still to fill */
    bool whole;
} region;

static inline uint64_t *region_word(const region *reach, int32_t col, int32_t row) {
    return &reach->bits[row * reach->stride + col / WORD_BITS];
}

static inline bool region_has(const region *reach, tc_tile tile) {
    return *region_word(reach, tile.col, tile.row) >> tile.col % WORD_BITS & 1;
}

tc_status tc_region_start(region *reach, const tc_grid *grid, tc_tile from, work *budget);
tc_status tc_region_fill(region *reach, const tc_grid *grid, work *budget);

/* A pack may be spread over many regions. The largest are kept, as the rest are quick to search. */
enum { KEPT_REGIONS = 4 };

typedef struct {
    region kept[KEPT_REGIONS];
} region_cache;

/* The one that has the tile and is up to date, or NULL. */
region *tc_regions_find(region_cache *cache, const tc_grid *grid, tc_tile tile);
/* The one to start afresh. */
region *tc_regions_least_useful(region_cache *cache, const tc_grid *grid);
bool tc_regions_release(region_cache *cache, work *budget);
