/* A board from text. It builds against the first released header too. */
#pragma once

#include "support/check.h"

/* Rows are separated by '/'. */
static inline tc_grid *grid_from(const char *map) {
    const int32_t cols = (int32_t)strcspn(map, "/");
    tc_grid *grid;
    assert_int_equal(tc_grid_create(cols, ((int32_t)strlen(map) + 1) / (cols + 1), &grid), TC_OK);
    for (int32_t i = 0; map[i]; i++)
        tc_grid_set(grid, T(i % (cols + 1), i / (cols + 1)), map[i] == '#');
    return grid;
}
