#include "trace_route.h"

#include "tile.h"

#include <math.h>

enum { WORK_PER_PARENT = 16, WORK_PER_TURN = 1 };

route_trace tc_trace_start(tc_tile *turns, tc_tile first, tc_corners corners) {
    turns[0] = first;
    return (route_trace){.turns = turns, .count = 1, .four_ways = corners == TC_FOUR_WAYS};
}

static inline size_t add_turn(tc_tile *turns, size_t count, tc_tile tile) {
    if (same_tile(turns[count - 1], tile))
        return count;
    if (count > 1 &&
        same_tile(heading(turns[count - 2], turns[count - 1]), heading(turns[count - 1], tile)))
        count--;
    turns[count] = tile;
    return count + 1;
}

void tc_trace_add_turn(route_trace *trace, tc_tile tile) {
    trace->count = add_turn(trace->turns, trace->count, tile);
}

static int32_t diagonals_between(tc_tile a, tc_tile b) {
    return (int32_t)(gap(a.col, b.col) + gap(a.row, b.row) - steps_between(a, b));
}

/* From a parent the way is diagonal first and then straight, or with no diagonals along the row and
 * then the column. So each link has one bend. */
static tc_tile bend_between(tc_tile parent, tc_tile child, bool four_ways) {
    if (four_ways)
        return (tc_tile){child.col, parent.row};
    const tc_tile toward = heading(parent, child);
    const int32_t diagonals = diagonals_between(parent, child);
    return (tc_tile){parent.col + toward.col * diagonals, parent.row + toward.row * diagonals};
}

bool tc_trace_back(route_trace *trace, const node_table *table, work *budget) {
    for (tc_tile at = trace->turns[trace->count - 1]; *budget > 0; *budget -= WORK_PER_PARENT) {
        const tc_tile parent = parent_of(node_at(table, at));
        if (same_tile(parent, at))
            return true;
        const tc_tile bend = bend_between(parent, at, trace->four_ways);
        const size_t count = add_turn(trace->turns, trace->count, bend);
        trace->count = add_turn(trace->turns, count, parent);
        at = parent;
    }
    return false;
}

bool tc_trace_reverse(route_trace *trace, work *budget) {
    tc_tile *turns = trace->turns;
    const size_t count = trace->count;
    const size_t end = trace->reversed + afford(budget, count / 2 - trace->reversed, WORK_PER_TURN);
    for (size_t i = trace->reversed; i < end; i++) {
        const tc_tile kept = turns[i];
        turns[i] = turns[count - 1 - i];
        turns[count - 1 - i] = kept;
    }
    trace->reversed = end;
    return end == count / 2;
}

bool tc_trace_measure(route_trace *trace, work *budget) {
    const size_t legs = trace->count - 1;
    const size_t end = trace->measured + afford(budget, legs - trace->measured, WORK_PER_TURN);
    for (size_t i = trace->measured; i < end; i++) {
        trace->steps += steps_between(trace->turns[i], trace->turns[i + 1]);
        trace->diagonals += diagonals_between(trace->turns[i], trace->turns[i + 1]);
    }
    trace->measured = end;
    return end == legs;
}

tc_route tc_trace_route(const route_trace *trace) {
    const double straights = (double)(trace->steps - trace->diagonals);
    const double diagonal = trace->four_ways ? 2 : sqrt(2);
    return (tc_route){trace->turns, trace->count, straights + (double)trace->diagonals * diagonal};
}
