/* How wide text is. Layout is handed one of these, so it needs no font library of its own. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_MONO, FONT_STYLE_COUNT } font_style;

typedef struct {
    double advance; /* in ems and without hinting, so that a layout is the same at every scale */
    bool missing;   /* no font has it, and it is drawn as '?' */
} glyph_metrics;

typedef struct {
    glyph_metrics (*measure)(void *context, font_style style, uint32_t character);
    void *context;
} text_metrics;

double text_width(text_metrics metrics, font_style style, const char *text); /* in ems */
uint32_t text_first_missing(text_metrics metrics, const char *text);         /* or 0 */
