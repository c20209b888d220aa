/* Painting walls, and the changes to the whole board. */
#pragma once

#include "app/app.h"
#include "scene/terrain.h"

/* A stroke erases if it starts on a wall, or is told to. */
void walls_begin_stroke(app *a, tc_tile tile, bool erasing);
void walls_stroke(app *a, tc_tile from, tc_tile to);
void walls_fill(app *a, terrain kind);
void walls_resize(app *a, tc_tile size);
