#include "nodes.h"

#include "array.h"

#include <stdlib.h>

enum { WORK_PER_CLEARED_NODE = 4 };

_Static_assert(sizeof(node) == 12, "a node for each tile must fit in memory");

/* Sized for the worst case once; the system backs only the pages that a query touches. */
bool tc_nodes_create(node_table *table, int32_t cols, int32_t rows) {
    const size_t tiles = (size_t)cols * (size_t)rows;
    *table = (node_table){.cols = cols, .node_capacity = tiles, .reached_capacity = tiles};
    table->nodes = calloc(tiles, sizeof *table->nodes);
    table->reached = malloc(tiles * sizeof *table->reached);
    table->page_used = calloc(tiles * sizeof(node) / PAGE_BYTES + 2, sizeof *table->page_used);
    table->first_page = (uintptr_t)table->nodes / PAGE_BYTES;
    return table->nodes && table->reached && table->page_used;
}

bool tc_nodes_release(node_table *table, work *budget) {
    free(table->page_used);
    table->page_used = NULL;
    table->nodes =
        tc_array_release(table->nodes, sizeof *table->nodes, &table->node_capacity, budget);
    table->reached =
        tc_array_release(table->reached, sizeof *table->reached, &table->reached_capacity, budget);
    return !table->nodes && !table->reached;
}

void tc_nodes_reset(node_table *table) {
    table->uncleared_count += table->reached_count; /* one of the two is 0 */
    table->reached_count = 0;
}

bool tc_nodes_clear(node_table *table, work *budget) {
    const node_table before = *table; /* a copy, which the stores below cannot alias */
    table->uncleared_count -= afford(budget, before.uncleared_count, WORK_PER_CLEARED_NODE);
    for (size_t i = table->uncleared_count; i < before.uncleared_count; i++)
        *node_at(&before, widen(before.reached[i])) = (node){{0}, {0}};
    return table->uncleared_count == 0;
}
