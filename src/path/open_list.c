#include "open_list.h"

#include "array.h"
#include "cost.h"

#include <stdlib.h>

enum { RANK_SHIFT = 12, WORK_PER_CHECK = 64 };

_Static_assert(MAX_ROUTE_COST + STRAIGHT * 2 * (TC_MAX_COST + TC_MAX_SIDE) <= UINT64_MAX >>
                   RANK_SHIFT,
               "a rank must hold the dearest route, one more step and the estimate");

bool tc_open_create(open_list *open, const tc_grid *grid) {
    *open = (open_list){.grid = grid, .limit = (size_t)grid->cols * (size_t)grid->rows + 1};
    open->capacity = 1 + open->limit;
    open->heap = malloc(open->capacity * sizeof *open->heap);
    return tc_nodes_create(&open->table, grid->cols, grid->rows) && open->heap;
}

bool tc_open_release(open_list *open, work *budget) {
    open->heap = tc_array_release(open->heap, sizeof *open->heap, &open->capacity, budget);
    return tc_nodes_release(&open->table, budget) && !open->heap;
}

void tc_open_reset(open_list *open, tc_tile goal, tc_corners corners) {
    open->diagonal = diagonal_cost(corners);
    open->goal = goal;
    open->count = open->deferred_count = open->checked = 0;
    tc_nodes_reset(&open->table);
}

static void sift_up(open_entry *heap, size_t hole, open_entry entry) {
    for (; hole > 1 && entry.rank < heap[hole / 2].rank; hole /= 2)
        heap[hole] = heap[hole / 2];
    heap[hole] = entry;
}

static inline void push(open_list *open, tc_tile tile, uint64_t cost) {
    const uint64_t rank = (cost + least_cost(tile, open->goal, open->diagonal)) << RANK_SHIFT |
                          (uint64_t)steps_between(tile, open->goal);
    sift_up(open->heap, ++open->count, (open_entry){rank, narrow(tile), (uint32_t)cost});
}

void tc_open_queue(open_list *open, tc_tile tile, tc_tile parent, uint64_t cost) {
    if (open->count == open->limit) {
        open->deferred[open->deferred_count++] = (deferred_offer){tile, parent, cost};
        return;
    }
    set_node(&open->table, tile, parent, cost, &open->budget);
    push(open, tile, cost);
}

/* The hole sinks to the bottom with no unpredictable branch, and the last entry rises from there.
 */
static inline open_entry pop(open_list *open) {
    open_entry *heap = open->heap;
    const open_entry best = heap[1];
    const size_t last = open->count--;
    size_t hole = 1;
    for (size_t child = 2; child < last; child = 2 * hole) {
        child += heap[child + 1].rank < heap[child].rank;
        heap[hole] = heap[child];
        hole = child;
    }
    if (hole != last)
        sift_up(heap, hole, heap[last]);
    return best;
}

static bool is_stale(const open_list *open, const open_entry *entry) {
    return (uint32_t)cost_of(node_at(&open->table, widen(entry->tile))) != entry->cost_low;
}

bool tc_open_take(open_list *open, tc_tile *best) {
    while (open->count > 0) {
        const open_entry entry = pop(open);
        if (!is_stale(open, &entry)) {
            close_node(node_at(&open->table, widen(entry.tile)));
            *best = widen(entry.tile);
            return true;
        }
        if ((open->budget -= work_per_entry(open)) <= 0)
            break;
    }
    return false;
}

bool tc_open_peek(open_list *open, tc_tile *best) {
    while (open->count > 0 && is_stale(open, &open->heap[1]))
        pop(open);
    if (open->count > 0)
        *best = widen(open->heap[1].tile);
    return open->count > 0;
}

/* At most one entry a tile is fresh, so this always makes space. */
static bool rebuild_heap(open_list *open) {
    for (; open->checked < open->limit && open->budget > 0; open->budget -= WORK_PER_CHECK) {
        if (open->checked == 0)
            open->count = 0;
        const open_entry entry = open->heap[++open->checked];
        if (!is_stale(open, &entry))
            sift_up(open->heap, ++open->count, entry);
    }
    return open->checked == open->limit;
}

/* Offers all but the first again. Any that are deferred once more move down the array. */
static void repeat_offers(open_list *open) {
    const size_t count = open->deferred_count;
    open->deferred_count = 0;
    for (size_t i = 1; i < count; i++)
        open_offer(open, open->deferred[i].tile, open->deferred[i].parent, open->deferred[i].cost);
}

bool tc_open_drop_stale(open_list *open) {
    while (open->deferred_count > 0) {
        const deferred_offer first = open->deferred[0];
        /* Set before the rebuild, so that the entry which it replaces is dropped too. */
        set_node(&open->table, first.tile, first.parent, first.cost, &open->budget);
        if (!rebuild_heap(open))
            return false;
        open->checked = 0;
        push(open, first.tile, first.cost);
        repeat_offers(open);
    }
    return true;
}
