#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} rgba;

typedef struct {
    int32_t width, height;
    rgba *pixels; /* row by row */
} rgba_picture;

/* Finds the scene in PNG bytes. A whole picture with no scene leaves `text` empty; one that is cut
 * short or damaged is an error. */
bool png_read_scene(const char *bytes, size_t size, buffer *text, problem *error);
/* A picture with a side past `most_side` gets only its size. Free the pixels either way. */
bool png_read_pixels(const char *bytes, size_t size, int32_t most_side, rgba_picture *picture,
                     problem *error);
