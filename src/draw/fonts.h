/* Finds fonts and measures text, falling back to another font glyph by glyph. */
#pragma once

#include "base/problem.h"

#include <stddef.h>
#include <stdint.h>

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_MONO, FONT_STYLE_COUNT } font_style;

typedef struct fonts fonts;

/* `file` may be NULL, to ask fontconfig. */
fonts *fonts_open(const char *file, problem *why);
void fonts_close(fonts *library);

/* In ems and without hinting, so that a layout is the same at every scale. */
double fonts_width(fonts *library, font_style style, const char *text, size_t size);
/* The first character of `text` that no installed font has, or 0. It is drawn as '?'. */
uint32_t fonts_missing(fonts *library, const char *text);
const char *fonts_family(const fonts *library, font_style style);

/* A font file, mapped into memory: SDL2_ttf would otherwise seek and read for every glyph. */
typedef struct {
    void *bytes;
    int size;
    int index; /* of the face within the file */
} font_file;

/* What a painter needs to draw one character. */
typedef struct {
    uint32_t character; /* '?' if no font has the one asked for */
    const font_file *file;
    double advance;
} glyph;

glyph fonts_glyph(fonts *library, font_style style, uint32_t character);
