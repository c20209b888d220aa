/* What each menu holds. */
#pragma once

#include "app/editor.h"
#include "app/folded.h"
#include "app/request.h"
#include "lesson/progress.h"
#include "ui/menu.h"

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

typedef struct {
    phrase names[MOST_RECENT];
    int count;
} recent_files;

typedef struct {
    const editor *editor;
    const recent_files *recent;
    const progress *made;
    int selected_note;
    const folded_buttons *folded;
} menu_sources;

widget menu_button(menu which, const char *label);
/* Adds the menu as a popup, beside the button that opens it. */
void menu_lay_out(ui *controls, menu which, menu_sources from, scroll *pane, box window);
