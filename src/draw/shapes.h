#pragma once

#include "draw/lettering.h"

/* Paints one command with cairo. `cr` is in pixels. */
bool shape_paint(cairo_t *cr, lettering *cache, const draw_list *list, const draw_command *command);
