/* A chase as rows of text, which `path` prints for a terminal or as Markdown. */
#pragma once

#include "base/translations.h"
#include "simulation/simulation.h"

typedef enum {
    COLUMN_STEP,
    COLUMN_TILE,
    COLUMN_PREY,
    COLUMN_MOVE,
    COLUMN_GROUND, /* the cost of the tile entered */
    COLUMN_D,
    COLUMN_D_AFTER,
    COLUMN_E,
    COLUMN_E_AFTER,
    COLUMN_E_INT,
    COLUMN_E_INT_AFTER,
    COLUMN_DY1,
    COLUMN_DY2,
    COLUMN_ROUNDED,
    COLUMN_NOTE,
    COLUMN_COUNT
} step_column;

typedef struct {
    phrase cells[COLUMN_COUNT];
} step_row;

#define tr_cell(in, ...) phrase_of("%s", tr(in, __VA_ARGS__))

phrase tile_cell(tc_tile tile);
step_row step_headings(language in, const simulation *sim);
phrase pack_catch_text(language in,
                       const tc_chase *chase); /* empty unless an added fox caught it */
step_row step_row_of(language in, const simulation *sim, int32_t step);
/* How wide each column is on a terminal. One that no step fills gets 0, and is left out. */
void step_columns_measure(language in, const simulation *sim, const step_row *headings,
                          int widths[COLUMN_COUNT]);
