/* The board, from back to front. */
#include "view/board.h"

#include "view/animals.h"
#include "view/cells.h"
#include "view/decision.h"
#include "view/knowledge.h"
#include "view/marks.h"
#include "view/trails.h"

enum { COORD_GAP = 8, COORD_SPACING = 16, COORD_HEIGHT = 22, SMALLEST_MARK = 12 };

static text_style coord_type(const view *v) {
    return view_type(TYPE_SMALL, v->theme->muted);
}

static double coord_width(const view *v, int32_t count) {
    return draw_text_width(v->list, coord_type(v), phrase_int(count - 1).text);
}

gutters board_gutters(const view *v, double tile) {
    const double overhang = animal_overhang(tile);
    if (!view_shows(v, LAYER_COORDS))
        return (gutters){overhang, overhang, overhang, overhang};
    const double rows = ceil(coord_width(v, v->story->scene.size.row)) + COORD_GAP;
    return (gutters){fmax(overhang, rows), fmax(overhang, COORD_HEIGHT), overhang, overhang};
}

static int32_t coord_interval(double tile, double room) {
    static const int32_t intervals[] = {1, 5, 10, 25, 50, 100, 250, 500, 1000};
    for (int i = 0; i < COUNT(intervals); i++)
        if (intervals[i] * tile >= room)
            return intervals[i];
    return MAX_SIDE;
}

static void draw_coords(const view *v, const camera *lens) {
    const box seen = camera_board(lens);
    const tile_range range = camera_range(lens);
    const int32_t interval =
        coord_interval(lens->tile, coord_width(v, lens->board.col) + COORD_SPACING);
    for (int32_t col = range.first.col; col < range.first.col + range.count.col; col++) {
        const double x = camera_centre(lens, (tc_tile){col, 0}).x;
        if (col % interval == 0 && x >= seen.x && x <= seen.x + seen.w)
            draw_text(v->list, (point){x, seen.y - COORD_HEIGHT / 2.0},
                      aligned(coord_type(v), ALIGN_CENTRE), phrase_int(col).text);
    }
    for (int32_t row = range.first.row; row < range.first.row + range.count.row; row++) {
        const double y = camera_centre(lens, (tc_tile){0, row}).y;
        if (row % interval == 0 && y >= seen.y && y <= seen.y + seen.h)
            draw_text(v->list, (point){seen.x - COORD_GAP, y}, aligned(coord_type(v), ALIGN_RIGHT),
                      phrase_int(row).text);
    }
}

static void draw_ground(const view *v, const camera *lens) {
    if (lens->gap == 0 || !view_shows(v, LAYER_GRID)) {
        draw_fill(v->list, camera_board(lens), 0, v->theme->tile);
        return;
    }
    const tile_range range = camera_range(lens);
    const box corner = camera_tile(lens, range.first);
    draw_tiles(
        v->list,
        (box){corner.x, corner.y, range.count.col * lens->tile, range.count.row * lens->tile},
        (tiling){lens->tile, lens->gap, camera_corner_radius(lens)}, v->theme->tile);
}

static void draw_walls(const view *v, const camera *lens) {
    cells grid = cells_of_walls(v->list, lens, v->story->scene.grid, 1);
    cells_draw(v->list, lens, &grid, v->theme->wall);
    cells_free(&grid);
}

static void draw_rejected(const view *v, const camera *lens) {
    const decision made = decision_shown(v);
    if (view_shows(v, LAYER_INSPECTOR) && lens->gap > 0 && error_was_tested(&made.why) &&
        made.why.dy > 0 && scene_contains(&v->story->scene, made.why.rejected))
        mark_rejected(v, camera_tile(lens, made.why.rejected), camera_corner_radius(lens));
}

static void draw_true_line(const view *v, const camera *lens) {
    const tc_reason why = tc_chase_reason(v->story->chase, step_at(v->playhead));
    const double width = clamp(lens->tile / 11, 1, 4);
    draw_line(v->list, camera_centre(lens, why.from), camera_centre(lens, why.to),
              (paint){.stroke = v->theme->line, .width = width});
}

static void draw_ends(const view *v, const camera *lens) {
    const scene *shown = &v->story->scene;
    const double size = lens->tile - lens->gap;
    const bool fits = size >= SMALLEST_MARK;
    mark_start(v, camera_centre(lens, shown->start),
               fits ? fmin(size, size / 3 + SMALLEST_MARK) : 1.5 * SMALLEST_MARK,
               fits && view_shows(v, LAYER_TRAIL) ? v->theme->on_walked : v->theme->text);
    mark_end(v, camera_centre(lens, shown->end), fmax(size, SMALLEST_MARK));
}

void draw_board(const view *v, const camera *lens) {
    if (view_shows(v, LAYER_COORDS))
        draw_coords(v, lens);
    const box outer = draw_clip(v->list, lens->viewport);
    draw_ground(v, lens);
    if (v->story->walled)
        draw_walls(v, lens);
    /* A flood goes under the trail, and jump points over it. */
    if (!scene_jumps(&v->story->scene))
        draw_explored(v, lens);
    draw_trail(v, lens);
    if (scene_jumps(&v->story->scene))
        draw_explored(v, lens);
    draw_prey_trail(v, lens);
    draw_rejected(v, lens);
    if (view_shows(v, LAYER_LINE) && method_follows_line(v->story->scene.method))
        draw_true_line(v, lens);
    draw_rival_trail(v, lens);
    draw_step_numbers(v, lens);
    draw_knowledge(v, lens);
    draw_clip(v->list, lens->frame);
    draw_ends(v, lens);
    draw_animals(v, lens);
    draw_clip(v->list, outer);
}
