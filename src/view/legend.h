#pragma once

#include "view/legend_entries.h"

enum { LEGEND_LINE = 20 };

/* Explains `symbols`, and ends with how far the chase has got at the playhead. It flows down from
 * the top of `area`, leaves out what does not fit, and returns the height used, which is the same
 * at every step. */
double draw_legend(const view *v, const camera *cam, symbol_set symbols, box area);
/* The same for entries that are given, and with no such ending. */
double draw_legend_entries(const view *v, const legend_entries *entries, box area);
/* The width it would take on one line. */
double legend_width(const view *v, symbol_set symbols);
