/* Drawn as shapes, because common fonts lack most of these. */
#pragma once

#include "draw/list.h"

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FORWARD,
    ICON_BACK,
    ICON_FIRST,
    ICON_LAST,
    ICON_CAMERA,
    ICON_RECORD,
    ICON_DROP,
    ICON_CHECK,
    ICON_CLOSE,
    ICON_RESET,
    ICON_ARROW,
    ICON_MARK,
    ICON_RAY,
    ICON_TEXT,
    ICON_BIN,
    ICON_MENU,
    ICON_COUNT
} icon;

enum { ICON_SIZE = 16 };

void draw_icon(draw_list *list, icon which, point centre, color ink);
