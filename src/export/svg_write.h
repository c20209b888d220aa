#pragma once

#include "draw/list.h"
#include "render/fonts.h"

#include <stdio.h>

/* The caller checks the stream. */
void svg_write(FILE *out, const draw_list *list, const font_set *fonts, const buffer *scene_text);
