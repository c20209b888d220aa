#pragma once

#include "view/view.h"

enum { LEGEND_LINE = 20 };

/* Flows down from the top of `area`, leaves out what does not fit, and returns the height used. */
double draw_legend(const view *v, box area);
/* The width it would take on one line. */
double legend_width(const view *v);
