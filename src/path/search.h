/* What A* and jump point search share: exact costs, a node for each tile, and the open list. */
#pragma once

#include "grid.h"
#include "tile.h"

#include <string.h>

/* DIAGONAL / STRAIGHT is a continued-fraction convergent of sqrt(2). No fraction with a smaller
 * denominator lies between the two, and no route has that many steps, so these integers order
 * any two routes exactly as their true lengths do. A route costs less than 2^50. */
#define STRAIGHT UINT64_C(38613965)
#define DIAGONAL UINT64_C(54608393)

typedef struct {
    uint16_t col, row;
} small_tile;

/* 12 bytes, as the largest board has 16 million. All zero means not reached. */
typedef struct {
    uint32_t merit[2]; /* a uint64_t: ~cost, so that better is larger */
    small_tile parent;
} node;

typedef struct {
    uint64_t rank; /* cost plus estimate, then steps to go, which breaks ties toward the goal */
    small_tile tile;
    uint32_t cost_low; /* the entry is stale once its node's cost is another */
} open_entry;

enum { RANK_SHIFT = 12 };

struct tc_search {
    const tc_grid *grid;
    tc_tile goal;
    node *nodes;
    small_tile *reached; /* so that the next query clears only these */
    size_t reached_count;
    open_entry *open; /* a binary heap from index 1; afterwards its memory holds the route */
    size_t open_count, open_room;
};

static inline tc_tile widen(small_tile tile) {
    return (tc_tile){tile.col, tile.row};
}

static inline small_tile narrow(tc_tile tile) {
    return (small_tile){(uint16_t)tile.col, (uint16_t)tile.row};
}

static inline node *node_at(const tc_search *search, tc_tile tile) {
    return &search->nodes[tile.row * search->grid->cols + tile.col];
}

static inline uint64_t cost_of(const node *of) {
    uint64_t merit;
    memcpy(&merit, of->merit, sizeof merit);
    return ~merit;
}

static inline uint64_t open_ground_cost(tc_tile a, tc_tile b) {
    const uint64_t cols = (uint64_t)gap(a.col, b.col);
    const uint64_t rows = (uint64_t)gap(a.row, b.row);
    return (cols > rows ? cols : rows) * STRAIGHT +
           (cols > rows ? rows : cols) * (DIAGONAL - STRAIGHT);
}

void tc_search_queue(tc_search *search, tc_tile tile, tc_tile parent, uint64_t cost);

/* Queues the tile if this is the best way to it so far. */
static inline void search_offer(tc_search *search, tc_tile tile, tc_tile parent, uint64_t cost) {
    if (cost < cost_of(node_at(search, tile)))
        tc_search_queue(search, tile, parent, cost);
}

bool tc_search_take(tc_search *search, tc_tile *best); /* false once nothing is open */

/* Each offers the successors of one tile. */
void tc_expand_neighbours(tc_search *search, tc_tile from, tc_corners corners);
void tc_expand_jumps(tc_search *search, tc_tile from);

/* Drops the turns that a straight line can skip, and returns how many are left. */
size_t tc_pull_taut(const tc_grid *grid, tc_tile *turns, size_t count, tc_corners corners);
