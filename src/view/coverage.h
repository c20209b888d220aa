#pragma once

#include "view/cells.h"

/* How much of each visible cell is wall, out of MASK_FULL. */
cells cells_of_walls(draw_list *list, const camera *cam, const tc_grid *grid, double least_pixels);

/* Gaps between small walls would turn a map into a mesh. */
static inline bool walls_are_joined(const camera *cam) {
    enum { SEPARATE_WALLS_FROM = 16 };
    return cam->tile < SEPARATE_WALLS_FROM;
}
