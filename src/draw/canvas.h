/* Turns draw lists into opaque 0xXXRRGGBB pixels. */
#pragma once

#include "draw/list.h"

typedef struct {
    int x, y, w, h;
} pixel_box;

typedef struct {
    const uint32_t *pixels; /* row after row, with no padding */
    int width, height;
    pixel_box changed; /* by the last paint; w is 0 if nothing did */
} image;

typedef struct canvas canvas;

canvas *canvas_create(void); /* NULL when out of memory */
void canvas_free(canvas *freed);

/* Takes the list's size, and repaints only where it differs from the last list. The image is
 * borrowed until the next paint. */
bool canvas_paint(canvas *onto, const draw_list *list, image *painted, problem *why);
void canvas_forget(canvas *onto); /* the next paint starts from nothing */
