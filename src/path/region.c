#include "region.h"

#include "array.h"

#include <stdlib.h>

enum { WORK_PER_STRETCH = 8, WORK_PER_TILE = 2 };

static bool push(tile_stack *stack, tc_tile tile) {
    tc_tile *tiles = array_reserve(stack->tiles, sizeof *tiles, stack->count, &stack->capacity);
    if (tiles) {
        stack->tiles = tiles;
        tiles[stack->count++] = tile;
    }
    return tiles != NULL;
}

static bool release_stack(tile_stack *stack, work *budget) {
    stack->tiles = tc_array_release(stack->tiles, sizeof *stack->tiles, &stack->capacity, budget);
    return !stack->tiles;
}

/* Fills the free stretch of a row, and pushes one tile of each stretch above and below it. */
static bool fill_stretch(region *reach, const tc_grid *grid, tc_tile at, work *budget) {
    int32_t first = at.col;
    while (!wall_at(grid, first - 1, at.row))
        first--;
    int32_t col = first;
    for (; !wall_at(grid, col, at.row); col++) {
        *region_word(reach, col, at.row) |= UINT64_C(1) << col % WORD_BITS;
        for (int32_t row = at.row - 1; row <= at.row + 1; row += 2)
            if (!wall_at(grid, col, row) && (col == first || wall_at(grid, col - 1, row)) &&
                !region_has(reach, (tc_tile){col, row}) &&
                !push(&reach->pending, (tc_tile){col, row}))
                return false;
    }
    reach->tile_count += (size_t)(col - first);
    *budget -= (work)(col - first) * WORK_PER_TILE;
    return true;
}

tc_status tc_region_start(region *reach, const tc_grid *grid, tc_tile from, work *budget) {
    reach->stride = grid->cols / WORD_BITS + 1;
    reach->rows = grid->rows;
    reach->revision = grid->revision;
    reach->tile_count = reach->pending.count = 0;
    reach->whole = false;
    free(reach->bits);
    const size_t words = (size_t)reach->stride * (size_t)reach->rows;
    reach->bits = calloc(words, sizeof *reach->bits);
    *budget -= (work)words;
    return reach->bits && push(&reach->pending, from) ? TC_OK : TC_NO_MEMORY;
}

/* Any legal diagonal has a free tile beside it, so straight steps reach all that it does. */
tc_status tc_region_fill(region *reach, const tc_grid *grid, work *budget) {
    tile_stack *pending = &reach->pending;
    for (; pending->count > 0 && *budget > 0; *budget -= WORK_PER_STRETCH) {
        const tc_tile at = pending->tiles[--pending->count];
        if (!region_has(reach, at) && !fill_stretch(reach, grid, at, budget))
            return TC_NO_MEMORY;
    }
    reach->whole = pending->count == 0 && release_stack(pending, budget);
    return reach->whole ? TC_OK : TC_UNFINISHED;
}

static bool is_current(const region *reach, const tc_grid *grid) {
    return reach->whole && reach->revision == grid->revision;
}

region *tc_regions_find(region_cache *cache, const tc_grid *grid, tc_tile tile) {
    for (region *each = cache->kept; each < cache->kept + KEPT_REGIONS; each++)
        if (is_current(each, grid) && region_has(each, tile))
            return each;
    return NULL;
}

region *tc_regions_least_useful(region_cache *cache, const tc_grid *grid) {
    region *smallest = cache->kept;
    for (region *each = cache->kept; each < cache->kept + KEPT_REGIONS; each++) {
        if (!is_current(each, grid))
            return each;
        if (each->tile_count < smallest->tile_count)
            smallest = each;
    }
    return smallest;
}

bool tc_regions_release(region_cache *cache, work *budget) {
    bool released = true;
    for (region *each = cache->kept; each < cache->kept + KEPT_REGIONS; each++) {
        free(each->bits); /* at most 2 MB */
        each->bits = NULL;
        released &= release_stack(&each->pending, budget);
    }
    return released;
}
