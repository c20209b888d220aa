/* Finds the scene text that a picture carries. A picture that is whole but has none leaves `text`
 * empty; one that is cut short or damaged is an error. */
#pragma once

#include "base/buffer.h"

#define PNG_SCENE_KEYWORD "tilechase"
#define GIF_SCENE_START "tilechase ="
#define SVG_SCENE_START "<scene xmlns=\"urn:tilechase:scene\">"
#define SVG_SCENE_END "</scene>"

bool png_read_scene(const char *bytes, size_t size, buffer *text, problem *error);
bool gif_read_scene(const char *bytes, size_t size, buffer *text, problem *error);
bool svg_read_scene(const char *bytes, size_t size, buffer *text, problem *error);
