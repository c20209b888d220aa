#pragma once

#include "scene/scene.h"

/* Sets the keys that a scene file gives. `file` names it in messages. */
bool scene_read(scene *into, const char *bytes, size_t size, const char *file, problem *error);

/* Adds the comments of a scene file to `comments`, a line each. False if it is not a readable
 * scene. */
bool scene_comments(const char *bytes, size_t size, buffer *comments);
