#include "search.h"

#include <math.h>
#include <stdlib.h>

/* Sized for the worst case once; the system backs only the pages that a query touches. */
tc_status tc_search_create(const tc_grid *grid, tc_search **search) {
    if (search)
        *search = NULL;
    if (!search || !grid)
        return TC_BAD_ARGUMENT;
    const size_t tiles = (size_t)grid->cols * (size_t)grid->rows;
    tc_search *made = malloc(sizeof *made);
    if (!made)
        return TC_NO_MEMORY;
    *made = (tc_search){.grid = grid, .open_room = tiles + 1};
    made->nodes = calloc(tiles, sizeof *made->nodes);
    made->reached = malloc(tiles * sizeof *made->reached);
    made->open = malloc((made->open_room + 1) * sizeof *made->open);
    if (!made->nodes || !made->reached || !made->open) {
        tc_search_free(made);
        return TC_NO_MEMORY;
    }
    *search = made;
    return TC_OK;
}

void tc_search_free(tc_search *search) {
    if (!search)
        return;
    free(search->nodes);
    free(search->reached);
    free(search->open);
    free(search);
}

static void forget(tc_search *search) {
    for (size_t i = 0; i < search->reached_count; i++)
        *node_at(search, widen(search->reached[i])) = (node){{0}, {0}};
    search->reached_count = 0;
    search->open_count = 0;
}

/* A*: always extend the open tile whose cost so far, plus the least that could remain, is lowest.
 */
static bool reach_goal(tc_search *search, tc_tile from, bool jumping, tc_corners corners) {
    tc_search_queue(search, from, from, 0);
    for (tc_tile best; tc_search_take(search, &best);) {
        if (same_tile(best, search->goal))
            return true;
        if (jumping)
            tc_expand_jumps(search, best);
        else
            tc_expand_neighbours(search, best, corners);
    }
    return false;
}

static size_t add_turn(tc_tile *turns, size_t count, tc_tile tile) {
    if (same_tile(turns[count - 1], tile))
        return count;
    if (count > 1 &&
        same_tile(heading(turns[count - 2], turns[count - 1]), heading(turns[count - 1], tile)))
        count--;
    turns[count] = tile;
    return count + 1;
}

/* From a parent the way is diagonal first and then straight, so each link has one bend. */
static size_t trace_back(const tc_search *search, tc_tile from, tc_tile *turns) {
    size_t count = 1;
    turns[0] = search->goal;
    for (tc_tile at = search->goal; !same_tile(at, from);) {
        const tc_tile parent = widen(node_at(search, at)->parent);
        const tc_tile toward = heading(parent, at);
        const int32_t diagonals = (int32_t)(gap(parent.col, at.col) + gap(parent.row, at.row) -
                                            steps_between(parent, at));
        count = add_turn(
            turns, count,
            (tc_tile){parent.col + toward.col * diagonals, parent.row + toward.row * diagonals});
        count = add_turn(turns, count, parent);
        at = parent;
    }
    for (size_t i = 0; i < count / 2; i++) {
        const tc_tile kept = turns[i];
        turns[i] = turns[count - 1 - i];
        turns[count - 1 - i] = kept;
    }
    return count;
}

static double length_of(const tc_tile *turns, size_t count) {
    int64_t steps = 0;
    int64_t both_axes = 0;
    for (size_t i = 1; i < count; i++) {
        steps += steps_between(turns[i - 1], turns[i]);
        both_axes += gap(turns[i - 1].col, turns[i].col) + gap(turns[i - 1].row, turns[i].row);
    }
    const int64_t diagonals = both_axes - steps;
    return (double)(steps - diagonals) + (double)diagonals * sqrt(2);
}

tc_status tc_search_route(tc_search *search, tc_tile from, tc_tile to, tc_method method,
                          tc_corners corners, tc_route *route) {
    if (route)
        *route = (tc_route){NULL, 0, 0};
    if (!search || !route || method < TC_ASTAR || method > TC_HUNT ||
        (unsigned)corners > TC_CORNERS_CUT || tc_grid_wall(search->grid, from) ||
        tc_grid_wall(search->grid, to))
        return TC_BAD_ARGUMENT;
    forget(search);
    search->goal = to;
    tc_tile *turns = (void *)search->open;
    size_t count = 1;
    if (method == TC_HUNT && tc_sees(search->grid, from, to, corners)) {
        turns[0] = from;
        count = add_turn(turns, count, to);
    } else if (reach_goal(search, from, method != TC_ASTAR && corners == TC_CORNERS_BLOCK,
                          corners)) {
        count = trace_back(search, from, turns);
        count = method == TC_HUNT ? tc_pull_taut(search->grid, turns, count, corners) : count;
    } else {
        return TC_NO_ROUTE;
    }
    *route = (tc_route){turns, count, length_of(turns, count)};
    return TC_OK;
}

size_t tc_search_explored(const tc_search *search, tc_grid *marks) {
    for (size_t i = 0; marks && i < search->reached_count; i++)
        tc_grid_set(marks, widen(search->reached[i]), true);
    return search->reached_count;
}
