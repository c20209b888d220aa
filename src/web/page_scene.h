#pragma once

#include "scene/scene.h"

/* Reads and finishes a scene that may be indented like the page around it. `name` is for messages.
 * Even if it fails, `made` must be freed. */
bool page_scene_read(scene *made, const char *text, const char *name, problem *error);
