/* Opens a scene from whatever holds one, or a bare board, going by content and never by name. */
#pragma once

#include "scene/load_options.h"
#include "scene/scene.h"

typedef enum { SOURCE_TEXT, SOURCE_PNG, SOURCE_GIF, SOURCE_SVG } source_kind;

source_kind source_kind_of(const char *bytes, size_t size);
/* None finishes the scene, since flags may still change it. */
bool load_with(scene *into, const char *bytes, size_t size, const char *name, load_options *options,
               problem *error);
bool load_bytes(scene *into, const char *bytes, size_t size, const char *name,
                problem *error); /* with no options */
