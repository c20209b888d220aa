/* What lies over the rest and takes the keys: one menu, or the help sheet. */
#pragma once

#include "app/menus.h"

/* Assign it whole, so that a menu opens at its top. A zeroed one is closed. */
typedef struct {
    menu menu;
    bool help;
    scroll pane;
} popup;

static inline bool popup_is_open(const popup *shown) {
    return shown->help || shown->menu != MENU_NONE;
}
