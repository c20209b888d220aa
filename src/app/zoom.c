#include "app/zoom.h"

#include "view/board.h"

enum { LARGEST_FITTED_TILE = 100, LARGEST_TILE = 240 };

static box inside(box frame, gutters room) {
    return (box){frame.x + room.left, frame.y + room.top, fmax(1, frame.w - room.left - room.right),
                 fmax(1, frame.h - room.top - room.bottom)};
}

static double tile_to_fill(box area, tc_tile board) {
    return fmin(LARGEST_FITTED_TILE, fmin(area.w / board.col, area.h / board.row));
}

/* The gutters grow with the animals and so with the tile: guess with none, then correct. */
static double fitted_tile(const view *v, box frame) {
    const tc_tile board = v->story->scene.size;
    const double guess = tile_to_fill(inside(frame, board_gutters(v, 0)), board);
    return tile_to_fill(inside(frame, board_gutters(v, guess)), board);
}

/* The middle of the viewport stays on the board, so the board cannot be lost. */
static double origin_on_axis(double start, double length, double board, double centre) {
    return start + length / 2 - clamp(centre, 0, board);
}

camera zoom_camera(const zoom *state, const view *v, box frame) {
    const double fitted = fitted_tile(v, frame);
    camera lens = {.board = v->story->scene.size, .frame = frame};
    camera_set_tile(&lens, fmax(state->tile, fitted), v->list->scale);
    lens.viewport = inside(frame, board_gutters(v, fitted));
    const box seen = lens.viewport;
    const point centre =
        state->tile > fitted ? state->centre : (point){lens.board.col / 2.0, lens.board.row / 2.0};
    lens.origin.x = draw_snap(
        v->list, origin_on_axis(seen.x, seen.w, lens.board.col * lens.tile, centre.x * lens.tile));
    lens.origin.y = draw_snap(
        v->list, origin_on_axis(seen.y, seen.h, lens.board.row * lens.tile, centre.y * lens.tile));
    return lens;
}

static point tiles_at(const camera *lens, point at) {
    return (point){(at.x - lens->origin.x) / lens->tile, (at.y - lens->origin.y) / lens->tile};
}

void zoom_by(zoom *state, const view *v, box frame, point anchor, double factor) {
    const double fitted = fitted_tile(v, frame);
    const camera before = zoom_camera(state, v, frame);
    const point held = tiles_at(&before, anchor);
    const double tile = fmin(LARGEST_TILE, fmax(state->tile, fitted) * factor);
    state->tile = tile > fitted ? tile : 0;
    const camera after = zoom_camera(state, v, frame);
    const point middle = box_centre(after.viewport);
    state->centre = (point){held.x + (middle.x - anchor.x) / after.tile,
                            held.y + (middle.y - anchor.y) / after.tile};
}

void zoom_pan(zoom *state, const camera *lens, point by) {
    const point middle = box_centre(lens->viewport);
    state->centre = tiles_at(lens, (point){middle.x - by.x, middle.y - by.y});
}

void zoom_reveal(zoom *state, const camera *lens, tc_tile tile) {
    const point at = camera_centre(lens, tile);
    const box safe = box_inset(lens->viewport, lens->tile / 2, lens->tile / 2);
    if (!box_has(safe, at))
        zoom_pan(state, lens,
                 (point){clamp(at.x, safe.x, safe.x + safe.w) - at.x,
                         clamp(at.y, safe.y, safe.y + safe.h) - at.y});
}
