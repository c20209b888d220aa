/* The lines above a panel: its step and arithmetic, or its method and result. */
#pragma once

#include "view/panels.h"

/* A narrower panel has more lines, and shorter ones. */
typedef enum { HEADING_WIDE, HEADING_MEDIUM, HEADING_NARROW, HEADING_SHAPES } heading_shape;

/* Room for the heading of any of the panels. */
point panel_heading_size(const view *whole, const panel_set *panels, heading_shape shape);
void draw_panel_heading(const view *panel, const panel_set *panels, heading_shape shape, box area);
