#include "search.h"

enum { PATIENCE = 16 }; /* hidden turns to look past for one that is in sight again */

/* A Bresenham line is as short as anything between its ends, so the route gets no longer. For
 * the same reason, a turn that the route takes longer to reach cannot be in sight. */
static size_t farthest_in_sight(const tc_grid *grid, const tc_tile *turns, size_t count,
                                tc_corners corners) {
    size_t farthest = 1;
    uint64_t walked = open_ground_cost(turns[0], turns[1]);
    for (size_t i = 2; i < count && i <= farthest + PATIENCE; i++) {
        walked += open_ground_cost(turns[i - 1], turns[i]);
        if (walked > open_ground_cost(turns[0], turns[i]))
            break;
        if (tc_line_is_clear(grid, turns[0], turns[i], TC_TIE_SYMMETRIC, corners))
            farthest = i;
    }
    return farthest;
}

/* The turn that was out of sight is usually just round a corner, so the line can end a tile or two
 * short of it. Without this, a leg to a doorway would stay a diagonal and then a straight. */
static tc_tile slide_along(const tc_grid *grid, tc_tile from, const tc_tile leg[2],
                           tc_corners corners) {
    const tc_tile toward = heading(leg[0], leg[1]);
    const int32_t steps = (int32_t)steps_between(leg[0], leg[1]);
    for (int32_t short_by = 1; short_by < steps; short_by += 1 + short_by / 2) {
        const tc_tile end = {leg[1].col - short_by * toward.col,
                             leg[1].row - short_by * toward.row};
        if (tc_line_is_clear(grid, from, end, TC_TIE_SYMMETRIC, corners))
            return end;
    }
    return leg[0];
}

size_t tc_pull_taut(const tc_grid *grid, tc_tile *turns, size_t count, tc_corners corners) {
    size_t kept = 1;
    for (size_t at = 0; at + 1 < count; kept++) {
        at += farthest_in_sight(grid, turns + at, count - at, corners);
        if (at + 1 < count)
            turns[at] = slide_along(grid, turns[kept - 1], turns + at, corners);
        turns[kept] = turns[at];
    }
    return kept;
}
