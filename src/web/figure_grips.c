#include "web/figure_grips.h"

#include "view/animals.h"

static scene_key key_of(grip which) {
    return which == GRIP_FOX || which == GRIP_START ? KEY_START : KEY_END;
}

static tc_tile tile_of(const live_figure *figure, grip which) {
    return key_of(which) == KEY_START ? figure->shown.chase.start : figure->shown.chase.end;
}

static bool is_animal(grip which) {
    return which == GRIP_FOX || which == GRIP_HARE;
}

static point centre_of(live_figure *figure, grip which) {
    const camera *cam = &figure->layout.cam;
    const view v = live_figure_view(figure);
    const moment now = moment_of(v.sim->chase, cam, v.playhead);
    return which == GRIP_FOX    ? now.predator
           : which == GRIP_HARE ? now.prey
                                : camera_centre(cam, tile_of(figure, which));
}

static bool is_on_tile(const live_figure *figure, point at, grip tile) {
    return tile_equals(camera_pick(&figure->layout.cam, at), tile_of(figure, tile));
}

box grip_area(live_figure *figure, grip which) {
    const figure_layout *layout = &figure->layout;
    const point centre = centre_of(figure, which);
    const bool is_covered = layout->panels.count || is_on_tile(figure, centre, GRIP_START) ||
                            is_on_tile(figure, centre, GRIP_END);
    if (!box_has(layout->cam.viewport, centre) || (is_animal(which) && is_covered))
        return (box){0};
    const double side = fmax(layout->cam.tile, animal_size(layout->cam.tile));
    const box area = box_around(centre, side, side);
    return (box){area.x / layout->width, area.y / layout->height, area.w / layout->width,
                 area.h / layout->height};
}

sentence grip_label(const live_figure *figure, grip which) {
    if (is_animal(which))
        return (sentence){0};
    return tr_sentence(figure_language(&figure->shown.figure),
                       which == GRIP_START ? "web.grip-start" : "web.grip-end",
                       tile_text(tile_of(figure, which)).text);
}

static void place_within_frame(live_figure *figure, grip which, tc_tile tile) {
    const tile_range frame = figure->layout.tiles;
    tile.col = (int32_t)clamp(tile.col, frame.first.col, frame.first.col + frame.count.col - 1);
    tile.row = (int32_t)clamp(tile.row, frame.first.row, frame.first.row + frame.count.row - 1);
    live_figure_place(figure, key_of(which), tile);
}

/* An animal that is picked up on its way starts again from where it is put down. */
void grip_drag(live_figure *figure, grip which, point part) {
    const figure_layout *layout = &figure->layout;
    if (is_animal(which))
        player_jump(&figure->play.player, 0);
    place_within_frame(
        figure, which,
        camera_pick(&layout->cam, (point){part.x * layout->width, part.y * layout->height}));
}

/* It jumps over walls, which would otherwise shut it in. */
void grip_nudge(live_figure *figure, grip which, tc_tile by) {
    const chase_settings *board = &figure->shown.chase;
    tc_tile tile = tile_of(figure, which);
    do
        tile = (tc_tile){tile.col + by.col, tile.row + by.row};
    while (board_contains(board, tile) && tc_grid_wall(board->grid, tile));
    if (board_contains(board, tile))
        place_within_frame(figure, which, tile);
}
