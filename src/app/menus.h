/* What each menu holds. */
#pragma once

#include "app/menu_rows.h"

typedef enum {
    MENU_NONE,
    MENU_LESSONS,
    MENU_METHOD,
    MENU_COMPARE,
    MENU_BOARD,
    MENU_PREY,
    MENU_FILE,
    MENU_RECENT,
    MENU_VIEW,
    MENU_SPEED,
    MENU_WIDTH,
    MENU_TEXT_SIZE,
    MENU_PANELS,
    MENU_COLUMNS,
    MENU_RECORDED_STEPS,
    MENU_NOTE_STEPS,
    MENU_FOLDED,
    MENU_COUNT
} menu;

widget menu_button(menu which, const char *label);
/* Adds the menu as a popup, beside the button that opens it. */
void menu_lay_out(ui *controls, menu which, menu_sources from, scroll *pane, box window);
