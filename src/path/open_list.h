/* The tiles waiting to be expanded, best first. A better way to a tile is simply queued again, and
 * the older entry, now stale, is skipped when it comes up. */
#pragma once

#include "grid.h"
#include "nodes.h"

typedef struct {
    uint64_t rank; /* cost plus estimate, then steps to go, which breaks ties toward the goal */
    small_tile tile;
    uint32_t cost_low; /* the entry is stale once its node's cost is another */
} open_entry;

typedef struct {
    tc_tile tile, parent;
    uint64_t cost;
} deferred_offer;

enum { MAX_DEFERRED = 8 };

typedef struct {
    const tc_grid *grid;
    tc_tile goal;
    uint64_t diagonal; /* what the estimate charges for one */
    node_table table;
    work budget;      /* of the slice in progress */
    open_entry *heap; /* a binary heap from index 1; afterwards its memory holds the route */
    size_t count, capacity;
    size_t limit;                          /* at this count it is full */
    deferred_offer deferred[MAX_DEFERRED]; /* those that found it full, in order */
    size_t deferred_count;
    size_t checked; /* how many entries of the full list have been checked for being stale */
} open_list;

/* If it fails, the list must still be released. */
bool tc_open_create(open_list *open, const tc_grid *grid);
bool tc_open_release(open_list *open, work *budget);
void tc_open_reset(open_list *open, tc_tile goal, tc_corners corners);

void tc_open_queue(open_list *open, tc_tile tile, tc_tile parent, uint64_t cost);

/* Queues the tile if this is the best way to it so far. */
static inline void open_offer(open_list *open, tc_tile tile, tc_tile parent, uint64_t cost) {
    if (cost < cost_of(node_at(&open->table, tile)))
        tc_open_queue(open, tile, parent, cost);
}

/* Whether the search may take a tile, or go on along a diagonal. Between two such checks it
 * makes at most MAX_DEFERRED offers. */
static inline bool open_can_continue(const open_list *open) {
    return open->budget > 0 && open->deferred_count == 0;
}

/* To take an entry and deal with it. A pop from a large heap misses the cache at most levels. */
static inline work work_per_entry(const open_list *open) {
    enum { ENTRIES_PER_WORK = 1 << 14 };
    return WORK_PER_EXPANSION + (work)(open->count / ENTRIES_PER_WORK);
}

/* Closes the best tile. False if none is open, or stale entries used up the budget. */
bool tc_open_take(open_list *open, tc_tile *best);
bool tc_open_peek(open_list *open, tc_tile *best);

/* Makes space for any deferred offers. Until it returns true, the list must not be used. */
bool tc_open_drop_stale(open_list *open);
