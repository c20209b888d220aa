/* Reads a scene, a map, a maze or a matrix, whichever the text turns out to be. */
#pragma once

#include "scene/load_options.h"
#include "scene/scene.h"
#include "scene/text.h"

typedef bool board_reader(scene *into, lines *text, load_options *options, problem *error);

/* `read_json` gets a JSON object, which takes a library that this folder may not use. */
bool text_source_read(scene *into, const char *bytes, size_t size, const char *name,
                      load_options *options, board_reader *read_json, problem *error);
