/* A search part way: its open and closed tiles, their parents and costs, and the tile taken next.
 */
#pragma once

#include "view/camera.h"
#include "view/view.h"

color open_tile_color(const theme *colors);
void draw_search_tiles(const view *v, const camera *cam);
void draw_search_nodes(const view *v, const camera *cam);
