#include "app/walls.h"

#include "app/edit.h"

void walls_begin_stroke(app *a, tc_tile tile, bool erasing) {
    a->gesture =
        erasing || tc_grid_wall(a->sim.scene.chase.grid, tile) ? GESTURE_ERASE : GESTURE_PAINT;
    walls_stroke(a, tile, tile);
}

/* The pointer jumps on a fast stroke, and a line fills in the tiles between. */
void walls_stroke(app *a, tc_tile from, tc_tile to) {
    scene *board = &a->sim.scene;
    const bool wall = a->gesture == GESTURE_PAINT;
    bool changed = false;
    tc_stepper line = tc_stepper_start(from, to, TC_TIE_SYMMETRIC);
    do {
        if (tc_grid_wall(board->chase.grid, line.at) != wall &&
            !tile_equals(line.at, board->chase.start) && !tile_equals(line.at, board->chase.end))
            changed |= tc_grid_set(board->chase.grid, line.at, wall);
    } while (tc_stepper_next(&line));
    if (changed)
        edit_preview(a, board);
}

/* `changed` is a shallow copy of the scene, but for a new grid of its own. */
static void show_board(app *a, scene *changed, bool made) {
    tc_grid *own = changed->chase.grid == a->sim.scene.chase.grid ? NULL : changed->chase.grid;
    if (!made)
        app_notify(a, true, tr(app_language(a), "notice.no-memory"));
    else if (edit_preview(a, changed))
        edit_commit(a);
    tc_grid_free(own);
}

void walls_fill(app *a, terrain kind) {
    scene changed = a->sim.scene;
    show_board(a, &changed, terrain_fill(&changed, kind, changed.chase.seed + a->fills++));
}

void walls_resize(app *a, tc_tile size) {
    scene changed = a->sim.scene;
    a->zoom = (zoom){0};
    show_board(a, &changed, terrain_resize(&changed, size));
}
