/* The sizes of type and corners, and the colours of controls, that every part shares. */
#pragma once

#include "draw/list.h"

enum { TYPE_SMALL = 11, TYPE_NOTE = 12, TYPE_BODY = 13, TYPE_CAPTION = 15, TYPE_TITLE = 17 };
enum { RADIUS_CONTROL = 6, RADIUS_PANEL = 10 };

typedef struct {
    color page, panel, raised, hovered, edge;
    color text, muted, danger, accent, on_accent, attention;
} control_colors;

static inline text_style text_regular(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_REGULAR};
}

static inline text_style text_bold(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_BOLD};
}

static inline text_style text_mono(double size, color ink) {
    return (text_style){.size = size, .ink = ink, .font = FONT_MONO};
}

static inline text_style aligned(text_style style, text_align align) {
    style.align = align;
    return style;
}
