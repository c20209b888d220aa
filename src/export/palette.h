/* One palette for a whole animation, chosen from sample frames. */
#pragma once

#include "render/canvas.h"

enum { PALETTE_COLORS = 255 }; /* which leaves one index to mean "unchanged" */

typedef struct palette palette;

palette *palette_create(void); /* NULL when out of memory */
void palette_free(palette *freed);
void palette_count(palette *colors, color seen, uint32_t pixels);
void palette_sample(palette *colors, const image *frame); /* counts what changed in it */
void palette_choose(palette *colors);

color palette_color(const palette *colors, int index);
void palette_map(palette *colors, const uint32_t *pixels, int count, uint8_t *indices);
