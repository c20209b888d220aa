/* A search part way: its open and closed tiles, their parents and costs, and the tile taken next.
 */
#pragma once

#include "view/camera.h"
#include "view/view.h"

color open_tile_color(const theme *colors);
void draw_open_tiles(const view *v, const camera *cam);
void draw_closed_tiles(const view *v, const camera *cam); /* over those */
void draw_search_parents(const view *v, const camera *cam);
void draw_search_costs(const view *v, const camera *cam);
void draw_next_tile(const view *v, const camera *cam);

bool search_parents_fit(const camera *cam);
bool search_costs_fit(const camera *cam);
