/* A board from a black and white PNG, a pixel a tile. */
#pragma once

#include "scene/load_options.h"
#include "scene/scene.h"

/* For a PNG that has no scene in it. */
bool png_board_read(scene *into, const char *bytes, size_t size, load_options *options,
                    problem *error);
