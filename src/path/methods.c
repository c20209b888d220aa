#include "methods.h"

const method_traits *tc_method_traits(tc_method method) {
    static const method_traits traits[] = {
        [TC_BRESENHAM] = {.move = TC_MOVE_LINE},
        [TC_BASIC] = {.move = TC_MOVE_BASIC},
        [TC_FLOAT] = {.move = TC_MOVE_FLOAT},
        [TC_INTERCEPT] = {.move = TC_MOVE_LINE, .leads_prey = true},
        [TC_ASTAR] = {.move = TC_MOVE_ROUTE, .needs_grid = true, .searches = true},
        [TC_JPS] = {.move = TC_MOVE_ROUTE, .needs_grid = true, .searches = true, .jumps = true},
        [TC_HUNT] = {.move = TC_MOVE_LINE,
                     .searches = true,
                     .jumps = true,
                     .prefers_lines = true,
                     .approaches = true},
        [TC_FIELD] = {.move = TC_MOVE_FIELD, .needs_grid = true, .walks_field = true},
    };
    return (size_t)method < sizeof traits / sizeof *traits ? &traits[method] : NULL;
}
