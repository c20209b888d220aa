/* The one legend that all the panels share. Their headings say which step each shows. */
#pragma once

#include "view/panels.h"
#include "view/symbols.h"

/* Explains the symbols of each method, and returns the height used. */
double draw_panel_legend(const view *whole, const panel_set *panels,
                         const symbol_set symbols[COMPARED_METHODS], box area);
/* Of the legend with all that a panel may draw. */
double panel_legend_height(const view *whole, const panel_set *panels, const camera *cam, box area);
