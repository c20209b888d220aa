/* What each action does. */
#include "app/run_action.h"

#include "app/edit.h"
#include "app/field.h"
#include "app/lesson_panel.h"
#include "app/placing.h"
#include "app/steering.h"
#include "app/walls.h"
#include "scene/keys.h"

const int32_t SPEEDS[SPEED_COUNT] = {1, 2, 4, 6, 12, 24, 60, 200, 1000};

static const double ZOOM_PER_NOTCH = 1.25;

static void toggle_play(app *a) {
    if (a->player.playing) {
        player_glide(&a->player, player_step(&a->player));
        return;
    }
    if (player_step(&a->player) == a->sim.steps)
        player_jump(&a->player, 0);
    a->player.playing = true;
}

static void step_by(app *a, int32_t steps) {
    player_glide(&a->player, (int32_t)clamp(player_step(&a->player) + steps, 0, a->sim.steps));
}

static void change_speed(app *a, bool faster) {
    const int32_t now = a->sim.scene.figure.speed;
    for (int i = 0; i < SPEED_COUNT; i++) {
        const int32_t next = THOUSAND * SPEEDS[faster ? i : SPEED_COUNT - 1 - i];
        if (faster ? next > now : next < now) {
            edit_set(a, KEY_SPEED, next);
            return;
        }
    }
}

/* Comparing a method with itself shows nothing, so that choice is passed over. */
static void next_choice(app *a, scene_key key) {
    int32_t next = key_number(&a->sim.scene, key) + 1;
    next += key == KEY_COMPARE && next - 1 == a->sim.scene.chase.method;
    edit_set(a, key, KEYS[key].choices[next] ? next : 0);
}

static tc_tile cursor_moved(const app *a, tc_tile by) {
    const tc_tile size = a->sim.scene.chase.size;
    return (tc_tile){(int32_t)clamp(a->cursor.col + by.col, 0, size.col - 1),
                     (int32_t)clamp(a->cursor.row + by.row, 0, size.row - 1)};
}

static void move_cursor(app *a, tc_tile by) {
    placing_move(a, cursor_moved(a, by));
    a->cursor_shown = true;
    zoom_reveal(&a->zoom, &a->layout.cam, a->cursor);
}

/* With no tile highlighted, Enter first shows which one it would take. */
static void place_at_cursor(app *a) {
    const bool was_shown = a->cursor_shown;
    move_cursor(a, (tc_tile){0, 0});
    if (was_shown)
        placing_click(a, a->cursor);
}

void zoom_action(app *a, point anchor, double notches) {
    const view v = app_view(a);
    zoom_by(&a->zoom, &v, a->layout.cam.frame, anchor, pow(ZOOM_PER_NOTCH, notches));
}

static void resize_board(app *a, tc_tile size) {
    if (size.col)
        walls_resize(a, size);
    else
        field_begin(a, KEY_SIZE);
}

static void reseed(app *a) {
    scene changed = a->sim.scene;
    changed.chase.seed++;
    if (edit_preview(a, &changed))
        edit_commit(a);
}

static void cancel(app *a) {
    if (a->recording && a->gesture == GESTURE_NONE)
        a->request = REQUEST_CANCEL;
    placing_cancel(a);
    a->notice.until = 0;
}

static bool leaves_gesture(const app *a, action_id id) {
    const bool steering_now = a->gesture == GESTURE_STEER;
    switch (id) {
    case ACT_NONE:
    case ACT_CURSOR:
    case ACT_ZOOM_IN:
    case ACT_ZOOM_OUT:
    case ACT_FIT: return true;
    case ACT_FASTER:
    case ACT_SLOWER: return steering_now;
    case ACT_PLACE: return a->gesture == GESTURE_AIM;
    default: return !steering_now && (id == ACT_CANCEL || ACTIONS[id].request != REQUEST_NONE);
    }
}

/* An action that moves the playhead or changes the scene accepts a half-made gesture as it is. */
static void finish_gesture(app *a, action_id id) {
    if (a->gesture == GESTURE_NONE || leaves_gesture(a, id))
        return;
    if (a->gesture == GESTURE_STEER)
        steering_finish(a);
    a->gesture = GESTURE_NONE;
    edit_commit(a);
}

void run_action(app *a, action what) {
    const point middle = box_centre(a->layout.cam.viewport);
    const bool only_stops = a->gesture == GESTURE_STEER &&
                            (what.id == ACT_STEER || (what.id == ACT_PLAY && a->player.playing));
    finish_gesture(a, what.id);
    if (only_stops)
        return;
    a->request = ACTIONS[what.id].request;
    switch (what.id) {
    case ACT_PLAY: toggle_play(a); break;
    case ACT_FORWARD: step_by(a, 1); break;
    case ACT_BACK: step_by(a, -1); break;
    case ACT_FIRST: player_jump(&a->player, 0); break;
    case ACT_LAST: player_jump(&a->player, a->sim.steps); break;
    case ACT_FASTER: change_speed(a, true); break;
    case ACT_SLOWER: change_speed(a, false); break;
    case ACT_NEXT_METHOD: next_choice(a, KEY_METHOD); break;
    case ACT_NEXT_COMPARE: next_choice(a, KEY_COMPARE); break;
    case ACT_INSPECTOR: edit_toggle_layer(a, LAYER_INSPECTOR, true); break;
    case ACT_PICTURED_INSPECTOR: edit_toggle_layer(a, LAYER_INSPECTOR, false); break;
    case ACT_LAYER: edit_toggle_layer(a, (layer)what.target, true); break;
    case ACT_PAGE: a->page = (inspector_page)what.target; break;
    case ACT_LESSONS: a->menu = MENU_LESSONS; break;
    case ACT_LESSON: guide_open(a, what.target); break;
    case ACT_NEXT_LESSON: guide_open(a, a->lesson + 1); break;
    case ACT_PREVIOUS_LESSON: guide_open(a, a->lesson - 1); break;
    case ACT_CLOSE_LESSON: a->lesson = NO_LESSON; break;
    case ACT_CURSOR: move_cursor(a, arrow_direction((uint32_t)what.value)); break;
    case ACT_PLACE: place_at_cursor(a); break;
    case ACT_ZOOM_IN: zoom_action(a, middle, 1); break;
    case ACT_ZOOM_OUT: zoom_action(a, middle, -1); break;
    case ACT_FIT: a->zoom = (zoom){0}; break;
    case ACT_CAPTION: field_begin(a, KEY_CAPTION); break;
    case ACT_WALL_TOOL: a->wall_tool = !a->wall_tool; break;
    case ACT_PLACE_TOOL: a->wall_tool = false; break;
    case ACT_STEER: steering_begin(a); break;
    case ACT_FILL: walls_fill(a, (terrain)what.target); break;
    case ACT_RESIZE: resize_board(a, (tc_tile){what.target, what.value}); break;
    case ACT_RESEED: reseed(a); break;
    case ACT_UNDO: edit_travel(a, -1); break;
    case ACT_REDO: edit_travel(a, 1); break;
    case ACT_HELP: a->help = !a->help; break;
    case ACT_CANCEL: cancel(a); break;
    case ACT_SET: edit_set(a, (scene_key)what.target, what.value); break;
    case ACT_MENU: a->menu = (menu)what.target; break;
    default: break; /* the rest are only requests */
    }
}
