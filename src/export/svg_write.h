#pragma once

#include "draw/list.h"

#include <stdio.h>

/* The caller checks the stream. */
void svg_write(FILE *out, const draw_list *list, const buffer *scene_text);
