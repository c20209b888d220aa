/* Where the added foxes have been, kept faint so that the first fox's trail stands out. */
#pragma once

#include "view/cells.h"
#include "view/view.h"

void draw_pack_trails(const view *v, const camera *cam);
color pack_trail_color(const theme *colors, bool of_crowd);
/* Marks their tiles at steps spread over the whole chase. */
void mark_pack_tiles(cells *grid, const tc_chase *chase);
