#include "nearest.h"

#include "cost.h"

enum { WORK_PER_WORD = 2 };

static int32_t squared_distance(tc_tile a, tc_tile b) {
    return (a.col - b.col) * (a.col - b.col) + (a.row - b.row) * (a.row - b.row);
}

static int32_t least_so_far(const nearest_query *query) {
    return squared_distance(widen(query->tiles[0].tile), query->target);
}

static void consider(nearest_query *query, tc_tile tile) {
    const int32_t distance = squared_distance(tile, query->target);
    const int32_t least = least_so_far(query);
    if (distance > least || same_tile(tile, widen(query->tiles[0].tile)))
        return;
    if (distance < least)
        query->count = 0;
    query->tiles[query->count++] = (near_tile){.tile = narrow(tile)};
}

/* Of each word, only the nearest bit on either side of the target's column can win. */
static void search_row(nearest_query *query, const region *reach, int32_t row) {
    for (int32_t first = 0; row >= 0 && row < reach->rows && first < reach->stride * WORD_BITS;
         first += WORD_BITS) {
        const uint64_t word = *region_word(reach, first, row);
        const int32_t split = query->target.col - first;
        const uint64_t right = split <= 0 ? word : split < WORD_BITS ? word >> split << split : 0;
        if (word != right)
            consider(query, (tc_tile){first + highest_bit(word ^ right), row});
        if (right)
            consider(query, (tc_tile){first + lowest_bit(right), row});
    }
}

void tc_nearest_start(nearest_query *query, tc_tile from, tc_tile target) {
    query->target = target;
    query->rows_searched = 0;
    query->tiles[0] = (near_tile){.tile = narrow(from)};
    query->count = 1;
}

bool tc_nearest_find(nearest_query *query, const region *reach, work *budget) {
    while (query->rows_searched * query->rows_searched <= least_so_far(query)) {
        if (*budget <= 0)
            return false;
        search_row(query, reach, query->target.row - query->rows_searched);
        if (query->rows_searched > 0)
            search_row(query, reach, query->target.row + query->rows_searched);
        query->rows_searched++;
        *budget -= (work)reach->stride * 2 * WORK_PER_WORD;
    }
    return true;
}

void tc_nearest_estimate(nearest_query *query, tc_tile from, tc_corners corners) {
    for (near_tile *each = query->tiles; each < query->tiles + query->count; each++)
        each->cost = least_cost(from, widen(each->tile), diagonal_cost(corners));
}

/* Saved scenes rely on the first that was found winning a tie. */
near_tile *tc_nearest_cheapest(nearest_query *query) {
    near_tile *cheapest = query->tiles;
    for (near_tile *each = query->tiles; each < query->tiles + query->count; each++)
        if (each->cost < cheapest->cost)
            cheapest = each;
    return cheapest;
}
