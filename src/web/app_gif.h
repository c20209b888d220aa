#pragma once

#include "base/buffer.h"

/* Adds the comment that holds a scene, if there is one. No browser shows a GIF's comments. */
bool gif_find_scene(const char *bytes, size_t size, buffer *text, problem *error);
