#include "ui/icons.h"

#include "draw/outline.h"

enum { ICON_UNITS = 32, ICON_STROKE = 3 };

static const struct {
    const char *outline;
    bool solid;
} ICONS[ICON_COUNT] = {
    [ICON_NONE] = {"", false},
    [ICON_PLAY] = {"M-7 -10 L10 0 -7 10 Z", true},
    [ICON_PAUSE] = {"M-8 -10 L-4 -10 -4 10 -8 10 Z M4 -10 L8 -10 8 10 4 10 Z", true},
    [ICON_FORWARD] = {"M-4 -10 L6 0 -4 10", false},
    [ICON_BACK] = {"M4 -10 L-6 0 4 10", false},
    [ICON_FIRST] = {"M8 -10 L-2 0 8 10 M-10 -10 L-10 10", false},
    [ICON_LAST] = {"M-8 -10 L2 0 -8 10 M10 -10 L10 10", false},
    [ICON_CAMERA] = {"M-14 -8 L-7 -8 -4 -12 4 -12 7 -8 14 -8 14 12 -14 12 Z "
                     "M-4 2 C-4 -4 4 -4 4 2 C4 7 -4 7 -4 2 Z",
                     false},
    [ICON_RECORD] = {"M-9 0 C-9 -12 9 -12 9 0 C9 12 -9 12 -9 0 Z", true},
    [ICON_DROP] = {"M-6 -2 L0 4 6 -2", false},
    [ICON_CHECK] = {"M-9 1 L-3 7 9 -7", false},
    [ICON_RESET] = {"M-10 -4 C-6 -13 10 -12 11 0 C11 12 -6 14 -10 5 M-12 -12 L-11 -3 -2 -4", false},
    [ICON_CLOSE] = {"M-8 -8 L8 8 M8 -8 L-8 8", false},
    [ICON_ARROW] = {"M-11 11 L11 -11 M-2 -11 L11 -11 11 2", false},
    [ICON_MARK] = {"M-12 -10 L12 -10 12 10 -12 10 Z", false},
    [ICON_RAY] = {"M-14 7 L-9 7 -9 12 -14 12 Z M-3 -2 L2 -2 2 3 -3 3 Z M8 -11 L13 -11 13 -6 8 -6 Z",
                  true},
    [ICON_TEXT] = {"M-10 -7 L-10 -11 10 -11 10 -7 M0 -11 L0 11 M-4 11 L4 11", false},
    [ICON_BIN] = {"M-12 -8 L12 -8 M-4 -8 L-4 -13 4 -13 4 -8 M-9 -8 L-7 13 7 13 9 -8", false},
    [ICON_MENU] = {"M-13 -9 L13 -9 M-13 0 L13 0 M-13 9 L13 9", false},
};

void draw_icon(draw_list *list, icon which, point centre, color ink) {
    draw_outline(list, pose_at(centre, (double)ICON_SIZE / ICON_UNITS), ICONS[which].outline,
                 (paint){ICONS[which].solid ? ink : 0, ink, ICON_STROKE, 0});
}
