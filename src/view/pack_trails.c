#include "view/pack_trails.h"

#include "view/animals.h"

/* Older steps are left out, so that a frame's work is bounded. */
enum { MOST_LINE_STEPS = 6000, MOST_TILES_MARKED = 100000 };
enum { LEAST_CELL = 2 };

static const double LINE_OPACITY = 0.45;
static const double TILE_OPACITY = 0.24;
static const double LINE_PART = 0.06; /* of a tile, as is the next */
static const double AT_FEET = 0.33;

/* At the hind feet, which keeps it off the numbers. */
static point at_feet(const camera *cam, point centre) {
    return (point){centre.x - cam->tile * AT_FEET, centre.y + cam->tile * AT_FEET};
}

color pack_trail_color(const theme *colors, bool of_crowd) {
    return color_faded(colors->fur, of_crowd ? TILE_OPACITY : LINE_OPACITY);
}

static void draw_line_of(const view *v, const camera *cam, size_t number, int32_t length) {
    const tc_chase *chase = v->sim->chase;
    const moment now = moment_of_fox(chase, number, cam, v->playhead);
    const box near = box_inset(cam->viewport, -cam->tile, -cam->tile);
    point last = now.predator;
    bool joined = false;
    for (int32_t step = now.step - 1; step >= 0 && step >= now.step - length; step--) {
        const point at = camera_centre(cam, tc_chase_predator(chase, number, step));
        if (at.x == last.x && at.y == last.y)
            continue;
        if (box_has(near, at) && !joined)
            draw_node(v->list, PATH_MOVE, at_feet(cam, last));
        joined = box_has(near, at);
        if (joined)
            draw_node(v->list, PATH_LINE, at_feet(cam, at));
        last = at;
    }
}

static void mark_steps(cells *grid, const tc_chase *chase, step_range steps, int32_t stride) {
    const size_t count = tc_chase_pack_size(chase);
    for (int32_t step = steps.last; step >= steps.first; step -= stride)
        for (size_t number = 1; number <= count; number++)
            cells_mark(grid, tc_chase_predator(chase, number, step));
}

void mark_pack_tiles(cells *grid, const tc_chase *chase) {
    const int32_t steps = tc_chase_result(chase)->steps;
    const int32_t count = (int32_t)tc_chase_pack_size(chase);
    if (count > 0)
        mark_steps(grid, chase, (step_range){0, steps}, steps / (MOST_TILES_MARKED / count) + 1);
}

/* The lines of a crowd would be a tangle. */
static void draw_trodden_tiles(const view *v, const camera *cam, int32_t count) {
    const int32_t last = moment_of(v->sim->chase, cam, v->playhead).step - 1;
    const int32_t first = last - MOST_TILES_MARKED / count;
    cells grid = cells_create(v->list, cam, camera_range(cam), LEAST_CELL * v->list->scale);
    mark_steps(&grid, v->sim->chase, (step_range){first > 0 ? first : 0, last}, 1);
    cells_draw(v->list, cam, &grid, pack_trail_color(v->theme, true));
    cells_free(&grid);
}

void draw_pack_trails(const view *v, const camera *cam) {
    const int32_t count = (int32_t)tc_chase_pack_size(v->sim->chase);
    if (pack_is_crowd(v->sim->chase)) {
        draw_trodden_tiles(v, cam, count);
        return;
    }
    for (int32_t number = 1; number <= count; number++) {
        draw_line_of(v, cam, (size_t)number, MOST_LINE_STEPS / count);
        draw_path(v->list, (paint){.stroke = pack_trail_color(v->theme, false),
                                   .width = clamp(cam->tile * LINE_PART, 1, 3)});
    }
}
