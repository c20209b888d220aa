#pragma once

#include "render/text_render.h"

/* Paints one command with cairo. `cr` is in pixels. */
bool shape_paint(cairo_t *cr, text_renderer *cache, const draw_list *list,
                 const draw_command *command);
