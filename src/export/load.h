/* Opens a scene from whatever holds one, going by content and never by name. */
#pragma once

#include "scene/scene.h"

typedef enum { SOURCE_SCENE, SOURCE_PNG, SOURCE_GIF, SOURCE_SVG } source_kind;

source_kind source_kind_of(const char *bytes, size_t size);
/* Neither finishes the scene, since flags may still change it. */
bool load_bytes(scene *into, const char *bytes, size_t size, const char *name, problem *error);
bool load_file(scene *into, const char *path, problem *error);
