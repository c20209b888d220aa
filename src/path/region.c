#include "region.h"

#include "room.h"

#include <string.h>

typedef struct {
    tc_tile *tiles;
    size_t count, room;
} seeds;

static uint64_t *word_at(const region *reach, int32_t col, int32_t row) {
    return &reach->bits[row * reach->stride + col / WORD_BITS];
}

static bool has(const region *reach, int32_t col, int32_t row) {
    return *word_at(reach, col, row) >> col % WORD_BITS & 1;
}

static bool sow(seeds *waiting, tc_tile tile) {
    tc_tile *tiles = with_room(waiting->tiles, sizeof *tiles, waiting->count, &waiting->room);
    if (tiles) {
        waiting->tiles = tiles;
        tiles[waiting->count++] = tile;
    }
    return tiles != NULL;
}

/* Fills the free stretch of a row, and sows one seed in each stretch above and below it. */
static bool fill_stretch(region *reach, const tc_grid *grid, tc_tile seed, seeds *waiting) {
    int32_t first = seed.col;
    while (!wall_at(grid, first - 1, seed.row))
        first--;
    for (int32_t col = first; !wall_at(grid, col, seed.row); col++) {
        *word_at(reach, col, seed.row) |= UINT64_C(1) << col % WORD_BITS;
        for (int32_t row = seed.row - 1; row <= seed.row + 1; row += 2)
            if (!wall_at(grid, col, row) && (col == first || wall_at(grid, col - 1, row)) &&
                !has(reach, col, row) && !sow(waiting, (tc_tile){col, row}))
                return false;
    }
    return true;
}

/* Any legal diagonal has a free tile beside it, so straight steps reach all that it does. */
tc_status tc_region_fill(region *reach, const tc_grid *grid, tc_tile from) {
    free(reach->bits);
    *reach = (region){
        .stride = grid->cols / WORD_BITS + 1, .rows = grid->rows, .revision = grid->revision};
    reach->bits = calloc((size_t)reach->stride * (size_t)reach->rows, sizeof *reach->bits);
    seeds waiting = {0};
    reach->whole = reach->bits && sow(&waiting, from);
    while (reach->whole && waiting.count > 0) {
        const tc_tile seed = waiting.tiles[--waiting.count];
        reach->whole = has(reach, seed.col, seed.row) || fill_stretch(reach, grid, seed, &waiting);
    }
    free(waiting.tiles);
    return reach->whole ? TC_OK : TC_NO_MEMORY;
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

tc_tile tc_region_nearest(const region *reach, tc_tile inside, tc_tile target) {
    tc_tile best = inside;
    for (int32_t rows = 0; rows * rows < squared_distance(best, target); rows++) {
        search_row(reach, target.row - rows, target, &best);
        search_row(reach, target.row + rows, target, &best);
    }
    return best;
}
