/* Turns the parents that a search has found into a list of turns. */
#pragma once

#include "nodes.h"

/* Each stage returns true once it is finished, and must be before the next is called. */
typedef struct {
    tc_tile *turns;
    size_t count;
    bool four_ways;
    size_t reversed, measured; /* how far those stages have got */
    int64_t steps, diagonals;
} route_trace;

/* `turns` must have space for every tile of the route. */
route_trace tc_trace_start(tc_tile *turns, tc_tile first, tc_corners corners);
void tc_trace_add_turn(route_trace *trace, tc_tile tile);

/* Follows parents from the last turn to the start of the search. */
bool tc_trace_back(route_trace *trace, const node_table *table, work *budget);
bool tc_trace_reverse(route_trace *trace, work *budget);
bool tc_trace_measure(route_trace *trace, work *budget);
tc_route tc_trace_route(const route_trace *trace);
