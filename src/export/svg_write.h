#pragma once

#include "draw/list.h"
#include "render/fonts.h"

#include <stdio.h>

typedef struct {
    const char *title, *description, *scene;
} svg_texts;

/* The caller checks the stream. */
void svg_write(FILE *out, const draw_list *list, const font_set *fonts, svg_texts texts);
void xml_write_element(FILE *out, const char *name, const char *text);
