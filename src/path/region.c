#include "region.h"

#include "array.h"

#include <stdlib.h>

enum { WORK_PER_STRETCH = 8, WORK_PER_TILE = 2, WORK_PER_WORD = 2 };

static uint64_t *word_at(const region *reach, int32_t col, int32_t row) {
    return &reach->bits[row * reach->stride + col / WORD_BITS];
}

static bool has(const region *reach, int32_t col, int32_t row) {
    return *word_at(reach, col, row) >> col % WORD_BITS & 1;
}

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
        *word_at(reach, col, at.row) |= UINT64_C(1) << col % WORD_BITS;
        for (int32_t row = at.row - 1; row <= at.row + 1; row += 2)
            if (!wall_at(grid, col, row) && (col == first || wall_at(grid, col - 1, row)) &&
                !has(reach, col, row) && !push(&reach->pending, (tc_tile){col, row}))
                return false;
    }
    *budget -= (work)(col - first) * WORK_PER_TILE;
    return true;
}

tc_status tc_region_start(region *reach, const tc_grid *grid, tc_tile from, work *budget) {
    reach->stride = grid->cols / WORD_BITS + 1;
    reach->rows = grid->rows;
    reach->revision = grid->revision;
    reach->pending.count = 0;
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
        if (!has(reach, at.col, at.row) && !fill_stretch(reach, grid, at, budget))
            return TC_NO_MEMORY;
    }
    reach->whole = pending->count == 0 && release_stack(pending, budget);
    return reach->whole ? TC_OK : TC_UNFINISHED;
}

bool tc_region_release(region *reach, work *budget) {
    free(reach->bits); /* at most 2 MB */
    reach->bits = NULL;
    return release_stack(&reach->pending, budget);
}

bool tc_region_lacks(const region *reach, const tc_grid *grid, tc_tile tile) {
    return reach->whole && reach->revision == grid->revision && !has(reach, tile.col, tile.row);
}

static int32_t squared_distance(tc_tile a, tc_tile b) {
    return (a.col - b.col) * (a.col - b.col) + (a.row - b.row) * (a.row - b.row);
}

static void keep_nearer(tc_tile candidate, tc_tile target, tc_tile *best) {
    if (squared_distance(candidate, target) < squared_distance(*best, target))
        *best = candidate;
}

/* Of each word, only the nearest bit on either side of the target's column can win. */
static void search_row(const region *reach, int32_t row, tc_tile target, tc_tile *best) {
    for (int32_t first = 0; row >= 0 && row < reach->rows && first < reach->stride * WORD_BITS;
         first += WORD_BITS) {
        const uint64_t word = *word_at(reach, first, row);
        const int32_t split = target.col - first;
        const uint64_t right = split <= 0 ? word : split < WORD_BITS ? word >> split << split : 0;
        if (word != right)
            keep_nearer((tc_tile){first + highest_bit(word ^ right), row}, target, best);
        if (right)
            keep_nearer((tc_tile){first + lowest_bit(right), row}, target, best);
    }
}

bool tc_region_nearest(const region *reach, nearest_query *query, work *budget) {
    const tc_tile target = query->target;
    while (query->rows_searched * query->rows_searched < squared_distance(query->best, target)) {
        if (*budget <= 0)
            return false;
        search_row(reach, target.row - query->rows_searched, target, &query->best);
        search_row(reach, target.row + query->rows_searched, target, &query->best);
        query->rows_searched++;
        *budget -= (work)reach->stride * 2 * WORK_PER_WORD;
    }
    return true;
}
