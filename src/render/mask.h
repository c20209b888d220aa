#pragma once

#include "draw/list.h"

#include <cairo.h>

/* Blends a DRAW_MASK into the surface of `cr`, within its clip. `stamp` is the A8 shape of one
 * cell, or NULL for plain squares. */
bool mask_paint(cairo_t *cr, const draw_list *list, const draw_command *mask,
                cairo_surface_t *stamp);
