/* The board, from back to front. */
#include "view/board.h"

#include "scene/methods.h"
#include "view/animals.h"
#include "view/candidates.h"
#include "view/cells.h"
#include "view/choice.h"
#include "view/coverage.h"
#include "view/deltas.h"
#include "view/error_values.h"
#include "view/marks.h"
#include "view/note_layer.h"
#include "view/search_layer.h"
#include "view/search_overlay.h"
#include "view/trails.h"

enum { COORD_GAP = 8, COORD_SPACING = 16, COORD_HEIGHT = 22, SMALLEST_MARK = 12, DELTAS_GAP = 8 };

static text_style coord_type(const view *v) {
    return text_regular(TYPE_SMALL, v->theme->muted);
}

static double coord_width(const view *v, int32_t count) {
    return draw_text_width(v->list, coord_type(v), phrase_int(count - 1).text);
}

/* How far the dimension lines keep from the board, on its right (x) and above it (y). */
static point deltas_clearance(const view *v, double tile) {
    const double edge = view_shows(v, LAYER_CANDIDATES) ? candidates_margin(tile) : DELTAS_GAP;
    return (point){edge, view_shows(v, LAYER_COORDS) ? fmax(edge, COORD_HEIGHT) : edge};
}

gutters board_gutters(const view *v, double tile) {
    const double edge =
        fmax(animal_overhang(tile), view_shows(v, LAYER_CANDIDATES) ? candidates_margin(tile) : 0);
    gutters made = {edge, edge, edge, edge};
    if (view_shows(v, LAYER_COORDS)) {
        made.left = fmax(edge, ceil(coord_width(v, v->rules->size.row)) + COORD_GAP);
        made.top = fmax(edge, COORD_HEIGHT);
    }
    if (view_shows(v, LAYER_DELTAS)) {
        made.right = fmax(edge, deltas_clearance(v, tile).x + deltas_space(v, tile).x);
        made.top = fmax(edge, deltas_clearance(v, tile).y + deltas_space(v, tile).y);
    }
    return made;
}

static void draw_deltas(const view *v, const camera *cam) {
    draw_deltas_beside(v, cam, deltas_clearance(v, cam->tile));
}

static int32_t coord_interval(double tile, double spacing) {
    static const int32_t intervals[] = {1, 5, 10, 25, 50, 100, 250, 500, 1000};
    for (int i = 0; i < COUNT(intervals); i++)
        if (intervals[i] * tile >= spacing)
            return intervals[i];
    return MAX_SIDE;
}

static void draw_coords(const view *v, const camera *cam) {
    const box seen = camera_board(cam);
    const tile_range range = camera_range(cam);
    const int32_t interval =
        coord_interval(cam->tile, coord_width(v, cam->board.col) + COORD_SPACING);
    for (int32_t col = range.first.col; col < range.first.col + range.count.col; col++) {
        const double x = camera_centre(cam, (tc_tile){col, 0}).x;
        if (col % interval == 0 && x >= seen.x && x <= seen.x + seen.w)
            draw_text(v->list, (point){x, seen.y - COORD_HEIGHT / 2.0},
                      aligned(coord_type(v), ALIGN_CENTRE), phrase_int(col).text);
    }
    for (int32_t row = range.first.row; row < range.first.row + range.count.row; row++) {
        const double y = camera_centre(cam, (tc_tile){0, row}).y;
        if (row % interval == 0 && y >= seen.y && y <= seen.y + seen.h)
            draw_text(v->list, (point){seen.x - COORD_GAP, y}, aligned(coord_type(v), ALIGN_RIGHT),
                      phrase_int(row).text);
    }
}

void draw_ground(const view *v, const camera *cam) {
    if (cam->gap == 0 || !view_shows(v, LAYER_GRID)) {
        draw_fill(v->list, camera_board(cam), 0, v->theme->tile);
        return;
    }
    const tile_range range = camera_range(cam);
    const box corner = camera_tile(cam, range.first);
    draw_tiles(v->list,
               (box){corner.x, corner.y, range.count.col * cam->tile, range.count.row * cam->tile},
               (tiling){cam->tile, cam->gap, camera_corner_radius(cam)}, v->theme->tile);
}

static void draw_walls(const view *v, const camera *cam) {
    if (!v->sim->walled)
        return;
    cells grid = cells_of_walls(v->list, cam, v->rules->grid, 1);
    cells_draw(v->list, cam, &grid, v->theme->wall);
    cells_free(&grid);
}

/* The candidates have dashed tiles of their own. */
static void draw_rejected(const view *v, const camera *cam) {
    choice made;
    if (cam->gap == 0 || candidates_on_show(v) || !choice_explained(v, &made) ||
        made.reason.dy == 0)
        return;
    const tc_tile rejected = made.reason.diagonal ? made.straight : made.diagonal;
    if (board_contains(v->rules, rejected))
        mark_rejected(v, camera_tile(cam, rejected), camera_corner_radius(cam));
}

static void draw_true_line(const view *v, const camera *cam) {
    const tc_reason reason = line_shown(v);
    if ((view_shows(v, LAYER_LINE) || v->lit == QUANTITY_LINE) &&
        abilities_of(v->rules->method)->follows_line && !view_is_searching(v))
        mark_true_line(v, camera_centre(cam, reason.from), camera_centre(cam, reason.to),
                       cam->tile);
}

static void draw_ends(const view *v, const camera *cam) {
    const chase_settings *rules = v->rules;
    const double size = cam->tile - cam->gap;
    const bool fits = size >= SMALLEST_MARK;
    mark_start(v, camera_centre(cam, rules->start),
               fits ? fmin(size, size / 3 + SMALLEST_MARK) : 1.5 * SMALLEST_MARK,
               fits && view_shows(v, LAYER_TRAIL) && !v->pale_trail ? v->theme->on_walked
                                                                    : v->theme->text);
    mark_end(v, camera_centre(cam, rules->end), fmax(size, SMALLEST_MARK));
}

void draw_wrong_tile(const view *v, const camera *cam) {
    if (v->wrong_tile)
        draw_fill(v->list, camera_tile(cam, *v->wrong_tile), camera_corner_radius(cam),
                  color_mix(v->theme->tile, v->theme->danger, WRONG_TINT));
}

/* How far out a layer may draw. */
typedef enum { WITHIN_PICTURE, WITHIN_FRAME, WITHIN_VIEWPORT } layer_bounds;

enum { ALWAYS = LAYER_COUNT };

static const struct {
    void (*draw)(const view *v, const camera *cam);
    int shown_by; /* a layer of the scene, or ALWAYS if the function decides */
    layer_bounds bounds;
} LAYERS[] = {
    {draw_coords, LAYER_COORDS, WITHIN_PICTURE},
    {draw_ground, ALWAYS, WITHIN_VIEWPORT},
    {draw_walls, ALWAYS, WITHIN_VIEWPORT},
    {draw_explored, LAYER_PLAN, WITHIN_VIEWPORT},
    {draw_search_tiles, LAYER_SEARCH, WITHIN_VIEWPORT},
    {draw_rays, LAYER_NOTES, WITHIN_VIEWPORT},
    {draw_tiles_ahead, ALWAYS, WITHIN_VIEWPORT},
    {draw_trail, LAYER_TRAIL, WITHIN_VIEWPORT},
    {draw_jump_points, LAYER_PLAN, WITHIN_VIEWPORT},
    {draw_prey_trail, LAYER_TRAIL, WITHIN_VIEWPORT},
    {draw_rejected, LAYER_INSPECTOR, WITHIN_VIEWPORT},
    {draw_wrong_tile, ALWAYS, WITHIN_VIEWPORT},
    {draw_candidate_tiles, ALWAYS, WITHIN_FRAME},
    {draw_true_line, ALWAYS, WITHIN_VIEWPORT},
    {draw_rival_ahead, LAYER_PLAN, WITHIN_VIEWPORT},
    {draw_rival_trail, LAYER_TRAIL, WITHIN_VIEWPORT},
    {draw_search_nodes, LAYER_SEARCH, WITHIN_VIEWPORT},
    {draw_step_numbers, LAYER_NUMBERS, WITHIN_VIEWPORT},
    {draw_aim, LAYER_PLAN, WITHIN_VIEWPORT},
    {draw_blocking_wall, ALWAYS, WITHIN_VIEWPORT},
    {draw_sight_line, LAYER_LINE, WITHIN_VIEWPORT},
    {draw_ends, ALWAYS, WITHIN_FRAME},
    {draw_deltas, LAYER_DELTAS, WITHIN_FRAME},
    {draw_animals, ALWAYS, WITHIN_FRAME},
    {draw_error_values, LAYER_VALUES, WITHIN_VIEWPORT},
    {draw_candidate_distances, ALWAYS, WITHIN_FRAME},
    {draw_lit_delta, ALWAYS, WITHIN_FRAME},
    {draw_notes, LAYER_NOTES, WITHIN_FRAME},
};

void draw_board(const view *v, const camera *cam) {
    const box bounds[] = {v->list->clip, cam->frame, cam->viewport};
    for (int i = 0; i < COUNT(LAYERS); i++) {
        if (LAYERS[i].shown_by != ALWAYS && !view_shows(v, (layer)LAYERS[i].shown_by))
            continue;
        if (LAYERS[i].bounds != WITHIN_PICTURE)
            draw_clip(v->list, bounds[LAYERS[i].bounds]);
        LAYERS[i].draw(v, cam);
    }
    draw_clip(v->list, bounds[WITHIN_PICTURE]);
}
