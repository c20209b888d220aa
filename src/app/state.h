/* The parts of the app. Only the files that route between them see this: app.c, action_table.c,
 * input.c, screen.c and the handlers. Every other file is handed the parts that it needs. */
#pragma once

#include "app/panels/cards.h"
#include "app/panels/figure_pane.h"
#include "app/panels/figure_stage.h"
#include "app/panels/menus.h"
#include "app/panels/side_pane.h"
#include "app/platform.h"
#include "app/tools/finger.h"
#include "app/tools/prompt.h"
#include "app/tools/zoom.h"
#include "course/course.h"

typedef enum {
    HOLD_NONE,
    HOLD_WIDGET, /* a click that has been served, and waits only for its release */
    HOLD_BOARD,
    HOLD_TRACK,
    HOLD_SCROLL_BAR,
    HOLD_TEXT,
    HOLD_PAN
} hold_kind;

/* Where the pointer is, and what its held button is doing. */
typedef struct {
    point at; /* in layout units */
    bool in_window;
    hold_kind hold;
    mouse_button button;
    point pressed_at;
    int64_t pressed_ms;
    bool has_dragged; /* further from there than a hand slips during a click */
    ui_command track; /* for HOLD_TRACK */

    /* As they were at the press, should a finger's be taken back. */
    player player_before;
    int selected_before;
    /* What two fingers hold, and how far apart they were then; 0 if they are off the board. */
    zoom_grip pinched;
    double spread;
} pointer_state;

/* Where things were last drawn, in layout units. */
typedef struct {
    box window, stage, legend;
    box editor;      /* of the learner's loop, or empty */
    box board_frame; /* the room for a board that is not shown as its picture */
    camera cam;      /* of such a board; for the picture, see figure_stage */
    inspector inspector;
} screen_layout;

typedef enum {
    WELCOME_DISMISSED, /* for good */
    WELCOME_HIDDEN,    /* for this launch */
    WELCOME_SHOWN
} welcome_state;

typedef struct {
    point pixels;
    double scale;       /* pixels a layout unit */
    double usual_scale; /* which a lesson in a small desktop window goes below */
    bool touch;         /* the last press was a finger's */
    bool prefers_dark;
    bool jumps; /* from tile to tile, for a user who wants less motion */
    text_metrics metrics;
    draw_list list;
    ui controls;
    screen_layout layout;
    zoom zoom;
    scroll pane; /* beside the board, or the list of lessons; no viewport if it cannot scroll */
    inspector_choice inspector;
    int32_t arithmetic; /* whether the inspector shows it; AUTOMATIC until the user has said */
    welcome_state welcome;
    pane_section section;
    figure_stage figure;
} screen_state;

struct app {
    editor editor;
    course course; /* its page waits while another tab is on show */
    tryout own;
    tab tab;
    tool_state tool;
    prompt prompt;
    popup popup;
    pointer_state pointer;
    finger finger;
    screen_state screen;

    notice notice;
    task_card task;
    sentence restore_offer; /* or "" */
    recent_names recent;
    request_queue requests;
    buffer request_text;

    platform platform;
    int32_t preferred_theme;
    int64_t now;
};

static inline bool shows_lesson(const app *a) {
    return a->tab == TAB_LEARN && a->course.open;
}
