/* Lengths of routes as exact integers. */
#pragma once

#include "tile.h"

/* DIAGONAL / STRAIGHT is a continued-fraction convergent of sqrt(2). No fraction with a smaller
 * denominator lies between the two, and no route has that many steps, so these integers order
 * any two routes exactly as their true lengths do. A route costs less than 2^50. */
#define STRAIGHT UINT64_C(38613965)
#define DIAGONAL UINT64_C(54608393)

static inline uint64_t open_ground_cost(tc_tile a, tc_tile b) {
    const uint64_t cols = (uint64_t)gap(a.col, b.col);
    const uint64_t rows = (uint64_t)gap(a.row, b.row);
    return (cols > rows ? cols : rows) * STRAIGHT +
           (cols > rows ? rows : cols) * (DIAGONAL - STRAIGHT);
}

static inline double cost_as_length(uint64_t cost) {
    return (double)cost / (double)STRAIGHT;
}
