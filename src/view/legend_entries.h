/* What a legend says of each symbol, and the small picture of it. */
#pragma once

#include "view/symbols.h"

enum { SWATCH = 12, MOST_ENTRIES = 40 };

typedef enum {
    SWATCH_NONE,
    SWATCH_TILE,
    SWATCH_EDGED_TILE,
    SWATCH_DASHED_TILE,
    SWATCH_SPECK,
    SWATCH_DOT,
    SWATCH_MARKER,
    SWATCH_DIGIT,
    SWATCH_VALUE,
    SWATCH_LINE,
    SWATCH_SIGHT,
    SWATCH_START,
    SWATCH_END,
    SWATCH_BLOCKED,
    SWATCH_FOOTPRINT,
    SWATCH_AIM,
    SWATCH_NEXT,
    SWATCH_PARENT,
    SWATCH_RIVAL_PREY,
    SWATCH_COSTLY,
    SWATCH_FIELD,
    SWATCH_FACE
} swatch;

typedef struct {
    swatch swatch;
    color ink;
    phrase label;
    phrase widest; /* that a label which changes with the step can be, or empty */
} legend_entry;

typedef struct {
    legend_entry at[MOST_ENTRIES];
    int count;
} legend_entries;

legend_entries legend_entries_of(const view *v, symbol_set symbols);
void draw_swatch(const view *v, const legend_entry *entry, point centre);
