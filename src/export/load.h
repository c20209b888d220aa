/* Opens a scene from whatever holds one, going by content and never by name. */
#pragma once

#include "scene/embedded_scene.h"
#include "scene/scene.h"

/* Neither finishes the scene, since flags may still change it. */
bool load_bytes(scene *into, const char *bytes, size_t size, const char *name, problem *error);
bool load_file(scene *into, const char *path, problem *error);
