#include "export/palette.h"

#include <stdlib.h>

enum { SLOT_BITS = 16, SLOTS = 1 << SLOT_BITS, MOST_SEEN = SLOTS / 2, RGB = 0xFFFFFF };

static const color FILLED = 0xFF000000; /* tells black from an empty slot */

typedef struct {
    color seen;
    uint32_t pixels;
    int32_t distance; /* to the nearest colour chosen so far */
} candidate;

struct palette {
    candidate candidates[MOST_SEEN];
    int candidate_count;
    uint16_t slots[SLOTS]; /* a hash table of 1 + an index of candidates */
    color chosen[PALETTE_COLORS];
    color recent[SLOTS]; /* the colours mapped lately, and their indices */
    uint8_t recent_index[SLOTS];
};

palette *palette_create(void) {
    return calloc(1, sizeof(palette));
}

void palette_free(palette *freed) {
    free(freed);
}

static uint32_t slot_of(color of) {
    return of * UINT32_C(0x9E3779B1) >> (32 - SLOT_BITS);
}

void palette_count(palette *colors, color seen, uint32_t pixels) {
    seen &= RGB;
    uint32_t slot = slot_of(seen);
    while (colors->slots[slot] && colors->candidates[colors->slots[slot] - 1].seen != seen)
        slot = (slot + 1) % SLOTS;
    if (!colors->slots[slot]) {
        if (colors->candidate_count == MOST_SEEN)
            return;
        colors->candidates[colors->candidate_count++] = (candidate){seen, 0, 3 << 20};
        colors->slots[slot] = (uint16_t)colors->candidate_count;
    }
    colors->candidates[colors->slots[slot] - 1].pixels += pixels;
}

static void count_row(palette *colors, const uint32_t *row, int width) {
    for (int x = 0, end; x < width; x = end) {
        for (end = x + 1; end < width && row[end] == row[x];)
            end++;
        palette_count(colors, row[x], (uint32_t)(end - x));
    }
}

void palette_sample(palette *colors, const image *frame) {
    for (const pixel_box *area = frame->changed.boxes;
         area < frame->changed.boxes + frame->changed.count; area++)
        for (ptrdiff_t y = area->y; y < area->y + area->h; y++)
            count_row(colors, frame->pixels + y * frame->width + area->x, area->w);
}

/* Squared, and weighted roughly as the eye does. */
static int32_t distance(color a, color b) {
    const int red = color_channel(a, RED) - color_channel(b, RED);
    const int green = color_channel(a, GREEN) - color_channel(b, GREEN);
    const int blue = color_channel(a, BLUE) - color_channel(b, BLUE);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* Always takes the colour with the largest error. Flat areas come first and are exact, so
 * nothing bands, and what is left goes to the smoothed edges. */
void palette_choose(palette *colors) {
    for (int index = 0; index < PALETTE_COLORS; index++) {
        int64_t worst = 0;
        for (int i = 0; i < colors->candidate_count; i++) {
            candidate *next = &colors->candidates[i];
            const int32_t to_latest =
                index ? distance(next->seen, colors->chosen[index - 1]) : INT32_MAX;
            next->distance = to_latest < next->distance ? to_latest : next->distance;
            const int64_t error = (int64_t)next->pixels * next->distance;
            if (error > worst) {
                worst = error;
                colors->chosen[index] = next->seen;
            }
        }
    }
}

color palette_color(const palette *colors, int index) {
    return colors->chosen[index];
}

static uint8_t nearest(const palette *colors, color wanted) {
    int32_t best = INT32_MAX;
    for (int i = 0; i < PALETTE_COLORS; i++) {
        const int32_t ranked = distance(wanted, colors->chosen[i]) << 8 | i;
        best = ranked < best ? ranked : best;
    }
    return (uint8_t)best;
}

void palette_map(palette *colors, const uint32_t *pixels, int count, uint8_t *indices) {
    for (int i = 0; i < count; i++) {
        const color wanted = pixels[i] | FILLED;
        const uint32_t slot = slot_of(wanted);
        if (colors->recent[slot] != wanted) {
            colors->recent[slot] = wanted;
            colors->recent_index[slot] = nearest(colors, wanted);
        }
        indices[i] = colors->recent_index[slot];
    }
}
