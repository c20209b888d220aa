/* A better way to a tile is simply queued again, and the older entry skipped when it comes up. */
#include "search.h"

static void sift_up(open_entry *heap, size_t hole, open_entry entry) {
    for (; hole > 1 && entry.rank < heap[hole / 2].rank; hole /= 2)
        heap[hole] = heap[hole / 2];
    heap[hole] = entry;
}

static bool is_stale(const tc_search *search, const open_entry *entry) {
    return (uint32_t)cost_of(node_at(search, widen(entry->tile))) != entry->cost_low;
}

/* At most one entry a tile is fresh, so this always makes room. */
static void drop_stale(tc_search *search) {
    const size_t count = search->open_count;
    search->open_count = 0;
    for (size_t i = 1; i <= count; i++)
        if (!is_stale(search, &search->open[i]))
            sift_up(search->open, ++search->open_count, search->open[i]);
}

void tc_search_queue(tc_search *search, tc_tile tile, tc_tile parent, uint64_t cost) {
    node *reached = node_at(search, tile);
    const uint64_t merit = ~cost;
    if (cost_of(reached) == UINT64_MAX)
        search->reached[search->reached_count++] = narrow(tile);
    memcpy(reached->merit, &merit, sizeof merit);
    reached->parent = narrow(parent);
    if (search->open_count == search->open_room)
        drop_stale(search);
    const uint64_t rank = (cost + open_ground_cost(tile, search->goal)) << RANK_SHIFT |
                          (uint64_t)steps_between(tile, search->goal);
    sift_up(search->open, ++search->open_count, (open_entry){rank, narrow(tile), (uint32_t)cost});
}

/* The hole sinks to the bottom with no unpredictable branch, and the last entry rises from there.
 */
static open_entry pop(tc_search *search) {
    open_entry *heap = search->open;
    const open_entry best = heap[1];
    const size_t last = search->open_count--;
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

bool tc_search_take(tc_search *search, tc_tile *best) {
    while (search->open_count > 0) {
        const open_entry entry = pop(search);
        *best = widen(entry.tile);
        if (!is_stale(search, &entry))
            return true;
    }
    return false;
}
