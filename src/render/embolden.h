/* Makes bold text from a face that has no bold. SDL2_ttf's own bold widens the advances, and its
 * least step, a whole pixel, fills in small Chinese characters. */
#pragma once

#include <cairo.h>

/* Thickens the strokes of an A8 surface in place. `em` is the text's size in pixels. */
void embolden(cairo_surface_t *coverage, double em);
