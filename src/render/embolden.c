#include "render/embolden.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>

/* In ems. Chinese characters have less space between their level strokes than their upright ones.
 */
static const double WIDER = 1.0 / 22;
static const double TALLER = 1.0 / 50;

/* Moves the edges that face the first pixel towards it, by at most one pixel. */
static void spread_once(uint8_t *pixel, int count, ptrdiff_t step, double part) {
    for (int i = 1; i < count; i++, pixel += step)
        *pixel = (uint8_t)fmin(UINT8_MAX, *pixel + part * pixel[step]);
}

static void spread(uint8_t *first, int count, ptrdiff_t step, double pixels) {
    for (int done = 0; done < pixels; done++)
        spread_once(first, count, step, fmin(1, pixels - done));
}

void embolden(cairo_surface_t *coverage, double em) {
    cairo_surface_flush(coverage);
    uint8_t *pixels = cairo_image_surface_get_data(coverage);
    const int width = cairo_image_surface_get_width(coverage);
    const int height = cairo_image_surface_get_height(coverage);
    const ptrdiff_t stride = cairo_image_surface_get_stride(coverage);
    if (!pixels)
        return;
    for (int y = 0; y < height; y++)
        spread(pixels + y * stride + width - 1, width, -1, em * WIDER);
    for (int x = 0; x < width; x++)
        spread(pixels + x, height, stride, em * TALLER);
    cairo_surface_mark_dirty(coverage);
}
