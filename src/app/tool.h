/* What pointing at tiles does, by mouse or by keyboard. Only these functions change the gesture. */
#pragma once

#include "app/steering.h"
#include "ui/event.h"
#include "view/camera.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_GRIP, /* down on an animal: a drag if it moves, a click if not */
    GESTURE_DRAG,
    GESTURE_AIM, /* the start is set, and the end follows the pointer */
    GESTURE_STROKE,
    GESTURE_STEER /* the user plays the hare */
} gesture_kind;

typedef struct {
    gesture_kind kind;
    union {
        struct {
            scene_key animal; /* KEY_START or KEY_END */
            tc_tile tile;
        } grip; /* for GESTURE_DRAG too */
        tc_tile aim_start;
        bool stroke_paints; /* or else it erases */
        steering steering;
    };
} gesture;

typedef struct {
    bool paints_walls;
    gesture gesture;
    tc_tile cursor; /* the highlighted tile */
    bool cursor_shown;
} tool;

/* Where on the board the pointer is. */
typedef struct {
    const camera *cam;
    point at;
} board_pointer;

/* These act on the tile under the cursor. */
void tool_move(tool *hand, editor *ed, tc_tile cursor);
void tool_click(tool *hand, editor *ed);
void tool_press(tool *hand, editor *ed, board_pointer pointer, mouse_button which);
void tool_release(tool *hand, editor *ed, board_pointer pointer);

void tool_begin_steering(tool *hand, editor *ed);
void tool_accept(tool *hand, editor *ed); /* ends the gesture, and keeps what it has done so far */
void tool_cancel(tool *hand, editor *ed); /* takes it back, unless it is a run as the hare */
void tool_reset(tool *hand, tc_tile cursor); /* for a newly opened scene; needs no gesture going */
