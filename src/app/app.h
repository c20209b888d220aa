/* The program without its window: events in, a draw list and requests out. */
#pragma once

#include "app/history.h"
#include "app/player.h"
#include "app/widgets.h"
#include "app/zoom.h"
#include "lesson/lessons.h"
#include "view/inspector.h"

enum { LEAST_WINDOW_WIDTH = 800, LEAST_WINDOW_HEIGHT = 600 };
enum { USUAL_WINDOW_WIDTH = 1280, USUAL_WINDOW_HEIGHT = 800 };
enum { WAIT_FOREVER = -1 };

typedef enum {
    GESTURE_NONE,
    GESTURE_PRESSED, /* down on an animal: a drag if it moves, a click if not */
    GESTURE_DRAG_START,
    GESTURE_DRAG_END,
    GESTURE_AIM, /* the start is set, and the end follows the pointer */
    GESTURE_SEEK,
    GESTURE_PAINT,
    GESTURE_ERASE,
    GESTURE_STEER /* the user plays the hare */
} gesture;

typedef enum {
    MENU_NONE,
    MENU_LESSONS,
    MENU_METHOD,
    MENU_COMPARE,
    MENU_BOARD,
    MENU_PREY,
    MENU_FILE,
    MENU_VIEW,
    MENU_SPEED,
    MENU_COUNT
} menu;

/* Where everything is, in layout units. Rebuilt after every event. */
typedef struct {
    box window, toolbar, transport, timeline, counter, hint, legend, stage, menu, sheet;
    box guide, guide_title, guide_body, caption, progress, progress_bar;
    inspector inspector;
    camera cam;
    widgets widgets;
    int first_overlaid; /* the widgets from here on lie over the rest */
} layout;

typedef struct {
    sentence text;
    bool failure;
    int64_t until; /* 0 while there is none */
} notice;

typedef struct {
    unsigned held, tapped; /* a bit for each arrow key; a tap counts until the hare has moved */
    bool has_target;
    tc_tile target;
} steering;

typedef struct {
    bool open;
    scene_key key;
    char text[CAPTION_SIZE];
    size_t caret;
    phrase composing;
} text_field;

typedef struct {
    simulation sim;
    int document, documents; /* see revision; and how many there have been */
    history history;
    player player;
    zoom zoom;

    gesture gesture;
    gesture gripped; /* what GESTURE_PRESSED becomes if it moves */
    point pointer;
    bool panning;
    bool held;           /* a button that began a gesture, */
    mouse_button holder; /* and which */
    box seek_strip;      /* while seeking */
    int32_t seek_steps;
    tc_tile pressed; /* where the gesture began */
    tc_tile cursor;  /* the highlighted tile */
    bool cursor_shown;
    bool wall_tool;
    uint64_t fills; /* so that each maze is a new one */
    steering steering;

    int lesson;
    bool lessons_found;
    inspector_page page;
    menu menu;
    bool help;
    int hovered; /* a widget */
    int64_t now, hovered_since;
    text_field field;
    bool recording;
    double progress;
    notice notice;
    request request;

    text_metrics metrics;
    point pixels; /* the window's size */
    double scale; /* pixels a layout unit */
    layout layout;
    draw_list list;
} app;

/* Copies the scene and borrows the fonts. `lesson` may be NO_LESSON, and `name` is what a message
 * calls the scene's file. */
app *app_create(const scene *first, int lesson, const char *name, text_metrics metrics,
                problem *error);
void app_free(app *a);

request app_handle(app *a, event input);
void app_tick(app *a, int64_t milliseconds); /* the time now, from any fixed start */
int app_wait(const app *a); /* milliseconds until the picture changes by itself, or WAIT_FOREVER */
const draw_list *app_draw(app *a);
sentence app_title(const app *a);
/* A shallow copy of the scene, with the step on show. */
scene app_scene(const app *a);

void app_notify(app *a, bool failure, const char *text);
/* Comes to rest on a step and clears away what only the pointer put there, ready for a capture. */
void app_settle(app *a);
view app_view(app *a);
language app_language(const app *a);
