#include "detour.h"

#include "grid.h"
#include "tile.h"

enum { SIDE = 2 * DETOUR_REACH + 1, WORK_PER_TILE = 24 };

typedef struct {
    tc_tile tile;
    int parent, steps;
    tc_direction way; /* from the parent */
} visit;

static bool is_an_end(const detour_query *query, tc_tile tile) {
    for (int i = 0; i < query->end_count; i++)
        if (same_tile(tile, query->ends[i]))
            return true;
    return false;
}

static void trace(const visit *visits, visit last, detour_state *detour) {
    detour->steps_left = 0;
    for (visit at = last; at.steps > 0; at = visits[at.parent])
        detour->ways[detour->steps_left++] = (uint8_t)at.way;
}

bool tc_detour_find(const detour_query *query, detour_state *detour, work *budget) {
    bool listed[SIDE][SIDE] = {[DETOUR_REACH][DETOUR_REACH] = true};
    visit visits[SIDE * SIDE];
    visits[0] = (visit){.tile = query->from};
    for (int i = 0, count = 1; i < count && visits[i].steps < LONGEST_DETOUR; i++) {
        *budget -= WORK_PER_TILE;
        for (unsigned ways = legal_steps(query->grid, visits[i].tile, query->corners); ways;
             ways &= ways - 1) {
            const tc_direction way = (tc_direction)lowest_bit(ways);
            const tc_tile tile = tile_plus(visits[i].tile, direction_offset(way));
            const tc_tile offset = tile_minus(tile, query->from);
            if (steps_between(tile, query->from) > DETOUR_REACH ||
                listed[offset.row + DETOUR_REACH][offset.col + DETOUR_REACH])
                continue;
            listed[offset.row + DETOUR_REACH][offset.col + DETOUR_REACH] = true;
            const visit next = {tile, i, visits[i].steps + 1, way};
            if (is_an_end(query, tile)) {
                detour->from = query->from;
                trace(visits, next, detour);
                return true;
            }
            if (!tc_grid_wall(query->occupied, tile))
                visits[count++] = next;
        }
    }
    return false;
}
