/* The parts of the app. Only the files that route between them see this: app.c, screen.c,
 * run_action.c, course_host.c and the two for input. Every other file is handed the parts it needs.
 */
#pragma once

#include "app/finger.h"
#include "app/layout.h"
#include "app/platform.h"
#include "app/pointer.h"
#include "app/popup.h"
#include "app/prompt.h"
#include "app/request_queue.h"
#include "app/restore_banner.h"
#include "app/side_pane.h"
#include "app/task_card.h"
#include "app/zoom.h"
#include "lesson/course.h"

typedef struct app app;

typedef struct {
    point pixels;
    double scale; /* pixels a layout unit */
    bool touch;   /* the last press was a finger's */
    text_metrics metrics;
    draw_list list;
    ui controls;
    screen_layout layout;
    zoom zoom;
    inspector_choice inspector;
    side_pane side_pane;
    welcome_state welcome;
    picture_preview preview;
    bool jumps;      /* from tile to tile, for a user who wants less motion */
    sentence copied; /* the text of a REQUEST_COPY_TEXT */
} screen_state;

struct app {
    editor editor;
    tool tool;
    prompt prompt;
    popup popup;
    pointer_state pointer;
    finger finger;
    screen_state screen;
    course course;

    notice notice;
    task_card task;
    restore_banner restore;
    recent_files recent;
    request_queue requests;

    platform platform;
    int32_t preferred_theme;
    bool lessons_seen;
    int64_t now;
};
