/* Paints text through SDL2_ttf, keeping what it has rendered. */
#pragma once

#include "draw/list.h"

#include <cairo.h>

typedef struct lettering lettering;

lettering *lettering_create(void); /* NULL when out of memory; free it before its fonts */
void lettering_free(lettering *cache);
/* `cr` is in pixels and has its colour set. */
bool lettering_paint(lettering *cache, cairo_t *cr, const draw_list *list,
                     const draw_command *text);
