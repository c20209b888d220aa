/* Turns draw lists into pixels. */
#pragma once

#include "draw/list.h"
#include "render/fonts.h"
#include "render/pixels.h"

typedef struct canvas canvas;

canvas *canvas_create(font_set *fonts); /* borrows them; NULL when out of memory */
void canvas_free(canvas *freed);

/* Takes the list's size, and repaints only where it differs from the last list. The image is
 * borrowed until the next paint. */
bool canvas_paint(canvas *onto, const draw_list *list, image *painted, problem *error);
void canvas_forget(canvas *onto); /* the next paint starts from nothing */
