#include "app/placing.h"

#include "app/edit.h"
#include "app/steering.h"
#include "app/walls.h"
#include "view/animals.h"

enum { LEAST_GRIP = 11 }; /* how near to a tiny animal a press must be */

static void move_animal(app *a, bool predator, tc_tile tile) {
    scene changed = a->sim.scene;
    tc_tile *moved = predator ? &changed.chase.start : &changed.chase.end;
    if (tile_equals(*moved, tile) || tc_grid_wall(changed.chase.grid, tile))
        return;
    *moved = tile;
    edit_preview(a, &changed);
}

static bool is_free(app *a, tc_tile tile) {
    const bool wall = tc_grid_wall(a->sim.scene.chase.grid, tile);
    if (wall)
        app_notify(a, true, tr(app_language(a), "notice.wall", tile_text(tile).text));
    return !wall;
}

static void set_end(app *a, tc_tile tile) {
    if (!is_free(a, tile))
        return;
    a->gesture = GESTURE_NONE;
    move_animal(a, false, tile);
    edit_commit(a);
    a->player = (player){.playing = true};
}

void placing_click(app *a, tc_tile tile) {
    if (a->wall_tool) {
        walls_begin_stroke(a, tile, false);
        a->gesture = GESTURE_NONE;
        edit_commit(a);
        return;
    }
    if (a->gesture == GESTURE_AIM) {
        set_end(a, tile);
        return;
    }
    if (!is_free(a, tile))
        return;
    move_animal(a, true, tile);
    player_jump(&a->player, 0);
    a->gesture = GESTURE_AIM;
    a->pressed = tile;
}

static bool grips(const app *a, point animal) {
    const double side = fmax(a->layout.cam.tile, 2 * LEAST_GRIP);
    return box_has(box_around(animal, side, side), a->pointer);
}

static gesture drag_under_pointer(const app *a) {
    const camera *cam = &a->layout.cam;
    const moment now = moment_of(a->sim.chase, cam, a->player.playhead);
    if (grips(a, now.prey) || grips(a, camera_centre(cam, a->sim.scene.chase.end)))
        return GESTURE_DRAG_END;
    if (grips(a, now.predator) || grips(a, camera_centre(cam, a->sim.scene.chase.start)))
        return GESTURE_DRAG_START;
    return GESTURE_NONE;
}

void placing_press(app *a, tc_tile tile, mouse_button which) {
    const bool may_grip = a->gesture != GESTURE_AIM && which == BUTTON_LEFT && !a->wall_tool;
    a->gripped = may_grip ? drag_under_pointer(a) : GESTURE_NONE;
    if (a->gesture == GESTURE_STEER) {
        steering_click(a, tile);
    } else if (a->gripped != GESTURE_NONE) {
        a->gesture = GESTURE_PRESSED;
        a->pressed = tile;
    } else if (a->wall_tool) {
        walls_begin_stroke(a, tile, which == BUTTON_RIGHT);
    } else if (which == BUTTON_RIGHT) {
        set_end(a, tile);
    } else {
        placing_click(a, tile);
    }
}

void placing_move(app *a, tc_tile tile) {
    const bool moved = !tile_equals(tile, a->cursor);
    if (a->gesture == GESTURE_PAINT || a->gesture == GESTURE_ERASE)
        walls_stroke(a, a->cursor, tile);
    a->cursor = tile;
    if (a->gesture == GESTURE_PRESSED && !tile_equals(tile, a->pressed)) {
        a->gesture = a->gripped;
        /* An animal that moves is where it is dropped only at step 0. */
        const bool moves =
            a->gesture == GESTURE_DRAG_START || a->sim.scene.chase.prey != TC_PREY_STILL;
        player_jump(&a->player, moves ? 0 : player_step(&a->player));
    }
    if (a->gesture == GESTURE_DRAG_START || a->gesture == GESTURE_DRAG_END)
        move_animal(a, a->gesture == GESTURE_DRAG_START, tile);
    else if (a->gesture == GESTURE_AIM && moved)
        move_animal(a, false, tile);
}

/* A hand slips a little during a click, which on tiny tiles must not count as a stroke. */
static bool stroked(const app *a) {
    return !grips(a, camera_centre(&a->layout.cam, a->pressed));
}

void placing_release(app *a) {
    if (a->gesture == GESTURE_PRESSED) {
        a->gesture = GESTURE_NONE;
        placing_click(a, a->pressed);
    } else if (a->gesture == GESTURE_AIM) {
        if (stroked(a))
            set_end(a, a->cursor);
    } else if (a->gesture != GESTURE_NONE && a->gesture != GESTURE_STEER) {
        if (a->gesture != GESTURE_SEEK)
            edit_commit(a);
        a->gesture = GESTURE_NONE;
    }
}

void placing_cancel(app *a) {
    if (a->gesture != GESTURE_NONE && a->gesture != GESTURE_SEEK)
        edit_revert(a);
    a->gesture = GESTURE_NONE;
}
