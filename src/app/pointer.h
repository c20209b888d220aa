/* Where the pointer is, and what its held button is doing. */
#pragma once

#include "app/actions.h"

typedef enum {
    HOLD_NONE,
    HOLD_WIDGET, /* a click that has been served, and waits only for its release */
    HOLD_BOARD,
    HOLD_TRACK,
    HOLD_SCROLL_BAR,
    HOLD_TEXT,
    HOLD_PAN
} hold_kind;

typedef struct {
    point at; /* in layout units */
    bool in_window;
    hold_kind hold;
    mouse_button button;
    point pressed_at;
    bool has_dragged; /* further from there than a hand slips during a click */
    seek_track track; /* for HOLD_TRACK */
} pointer_state;
