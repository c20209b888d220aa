#pragma once

#include "view/cells.h"

/* How much of each visible cell is wall, out of MASK_FULL. */
cells cells_of_walls(draw_list *list, const camera *cam, const tc_grid *grid, double least_pixels);
