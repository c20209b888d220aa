/* Done by hand, because cairo takes several times as long over a scaled mask. */
#include "render/mask.h"

#include <stdlib.h>
#include <string.h>

enum { OPAQUE = 128, QUARTER = OPAQUE / MASK_FULL };

/* Which cell a pixel falls in, and how far into it. */
typedef struct {
    int cell, offset;
} place;

static place locate(int pixel, double start, double pitch, int count) {
    const int cell = (int)clamp((pixel + 0.5 - start) / pitch, 0, count - 1);
    return (place){cell, (int)clamp(pixel + 0.5 - start - cell * pitch, 0, round(pitch) - 1)};
}

/* Byte by byte in 16 bits, which compilers turn into vector code. */
static void blend_row(uint8_t *restrict bytes, const uint8_t *restrict weights,
                      const uint8_t *restrict ink, size_t size) {
    for (size_t i = 0; i < size; i++)
        bytes[i] =
            (uint8_t)((uint16_t)(bytes[i] * OPAQUE + (ink[i] - bytes[i]) * weights[i]) / OPAQUE);
}

/* The first and one past the last cell of a row that is not empty. */
static void trim_cells(const uint8_t *cells, int *first, int *end) {
    static const uint8_t empty[8] = {0};
    const int stride = COUNT(empty);
    while (*end - *first >= stride && memcmp(cells + *first, empty, sizeof empty) == 0)
        *first += stride;
    while (*end - *first >= stride && memcmp(cells + *end - stride, empty, sizeof empty) == 0)
        *end -= stride;
}

/* A pixel's weight goes in each of its bytes. */
static void weigh_row(uint32_t *restrict weights, const place *columns, int count,
                      const uint8_t *cells, const uint8_t *shape, color fill) {
    const uint32_t each_byte = 0x01010101;
    const uint32_t quarter = QUARTER * (uint32_t)color_channel(fill, ALPHA) / UINT8_MAX;
    for (int i = 0; !shape && i < count; i++)
        weights[i] = cells[columns[i].cell] * (quarter * each_byte);
    for (int i = 0; shape && i < count; i++)
        weights[i] =
            (cells[columns[i].cell] * (shape[columns[i].offset] + 1U) * quarter >> 8) * each_byte;
}

/* One row of pixels at a time. Most rows weigh the same as the one above, and reuse its weights. */
typedef struct {
    const draw_command *mask;
    box whole; /* in pixels, as are the rest */
    double pitch;
    int left, width;
    place *columns;
    uint32_t *weights, *ink;
    const uint8_t *cells, *shape; /* that the weights were made from */
    int from, count;              /* the part of the row that is not empty */
} brush;

static void load_row(brush *with, const uint8_t *cells, const uint8_t *shape) {
    if (cells == with->cells &&
        (!shape || !with->shape || memcmp(shape, with->shape, (size_t)lround(with->pitch)) == 0))
        return;
    int first = 0;
    int end = with->mask->cols;
    trim_cells(cells, &first, &end);
    const double start = with->whole.x - with->left;
    with->cells = cells;
    with->shape = shape;
    with->from = (int)clamp(start + first * with->pitch, 0, with->width);
    with->count = (int)clamp(ceil(start + end * with->pitch), with->from, with->width) - with->from;
    weigh_row(with->weights, with->columns + with->from, with->count, cells, shape,
              with->mask->paint.fill);
}

static void paint_rows(brush *with, cairo_surface_t *target, const uint8_t *cells,
                       cairo_surface_t *stamp, box seen) {
    for (int i = 0; i < with->width; i++) {
        with->columns[i] = locate(with->left + i, with->whole.x, with->pitch, with->mask->cols);
        with->ink[i] = color_solid(with->mask->paint.fill);
    }
    uint32_t *pixels = (void *)cairo_image_surface_get_data(target);
    const uint8_t *shapes = stamp ? cairo_image_surface_get_data(stamp) : NULL;
    cairo_surface_flush(target);
    for (int y = (int)lround(seen.y); y < lround(seen.y + seen.h); y++) {
        const place row = locate(y, with->whole.y, with->pitch, with->mask->rows);
        load_row(with, cells + (ptrdiff_t)row.cell * with->mask->cols,
                 shapes ? shapes + (ptrdiff_t)row.offset * cairo_image_surface_get_stride(stamp)
                        : NULL);
        uint32_t *first =
            pixels + (ptrdiff_t)y * cairo_image_surface_get_width(target) + with->left + with->from;
        blend_row((uint8_t *)first, (const uint8_t *)with->weights, (const uint8_t *)with->ink,
                  (size_t)with->count * sizeof *first);
    }
    cairo_surface_mark_dirty(target);
}

bool mask_paint(cairo_t *cr, const draw_list *list, const draw_command *mask,
                cairo_surface_t *stamp) {
    brush with = {.mask = mask, .pitch = mask->pitch * list->scale};
    with.whole = (box){mask->area.x * list->scale, mask->area.y * list->scale,
                       mask->cols * with.pitch, mask->rows * with.pitch};
    point low;
    point high;
    cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
    const box seen = box_overlap(with.whole, (box){low.x, low.y, high.x - low.x, high.y - low.y});
    with.left = (int)lround(seen.x);
    with.width = (int)lround(seen.x + seen.w) - with.left;
    if (with.width <= 0)
        return true;
    with.columns = calloc((size_t)with.width, sizeof *with.columns);
    with.weights = calloc((size_t)with.width, sizeof *with.weights);
    with.ink = calloc((size_t)with.width, sizeof *with.ink);
    const bool ready =
        with.columns && with.weights && with.ink && (!stamp || cairo_image_surface_get_data(stamp));
    if (ready)
        paint_rows(&with, cairo_get_target(cr), draw_data(list, mask), stamp, seen);
    free(with.columns);
    free(with.weights);
    free(with.ink);
    return ready;
}
