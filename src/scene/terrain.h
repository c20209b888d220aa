/* Whole-board changes. Each gives the scene a new grid, and leaves the old one to the caller. */
#pragma once

#include "scene/scene.h"

typedef enum { TERRAIN_EMPTY, TERRAIN_ROCKS, TERRAIN_ROOMS, TERRAIN_MAZE, TERRAIN_COUNT } terrain;

/* Keeps both animals' tiles free, and in rooms and mazes joined to the rest. */
bool terrain_fill(scene *changed, terrain kind, uint64_t seed);
/* Keeps the walls that fit, and brings both animals onto the board. */
bool terrain_resize(scene *changed, tc_tile size);
