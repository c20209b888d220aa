#include "view/search_overlay.h"

#include "scene/methods.h"
#include "view/cells.h"
#include "view/coverage.h"
#include "view/marks.h"

enum { SMALLEST_MARK = 14, EXPLORED_PIXELS = 2 };

static const double JUMP_POINTS_FROM = 0.5; /* pixels a tile; below this they are only a haze */

static bool was_searched(const view *v) {
    return v->plan && v->plan->explored_count > 0 && !view_shows_search(v);
}

/* It would hide the field, or what the fox sees. */
void draw_explored(const view *v, const camera *cam) {
    if (!was_searched(v) || view_tints_ground(v) || searches_by_jumps(v->rules))
        return;
    cells grid = cells_of_walls(v->list, cam, v->plan->explored, EXPLORED_PIXELS);
    cells_draw(v->list, cam, &grid, v->theme->explored);
    cells_free(&grid);
}

/* The two ends of the search are jump points too, but say nothing. */
void draw_jump_points(const view *v, const camera *cam) {
    if (!was_searched(v) || !searches_by_jumps(v->rules) ||
        cam->tile * v->list->scale < JUMP_POINTS_FROM)
        return;
    cells grid = cells_of_walls(v->list, cam, v->plan->explored, EXPLORED_PIXELS);
    const tc_reason reason = tc_chase_reason(v->sim->chase, step_at(v->playhead));
    cells_unmark(&grid, tc_chase_path(v->sim->chase)[reason.planned_at]);
    cells_unmark(&grid, reason.aim);
    cells_draw_specks(v->list, cam, &grid, jump_point_side(cam->tile), v->theme->dy1);
    cells_free(&grid);
}

static double mark_size(const camera *cam) {
    return fmax(cam->tile - cam->gap, SMALLEST_MARK);
}

/* A step is decided from where both animals stood before it. */
static int32_t decided_at(const decision *made) {
    return made->step > 0 ? made->step - 1 : 0;
}

bool aims_ahead(const view *v, const decision *made) {
    return !tile_equals(made->reason.aim, tc_chase_prey(v->sim->chase, decided_at(made))) &&
           !tile_equals(made->reason.aim, made->reason.from);
}

void draw_aim(const view *v, const camera *cam) {
    const decision made = decision_shown(v);
    if (aims_ahead(v, &made))
        mark_aim(v, camera_centre(cam, made.reason.aim), mark_size(cam));
}

void draw_blocking_wall(const view *v, const camera *cam) {
    const decision made = decision_shown(v);
    tc_tile wall;
    if (decision_wall(v, &made, &wall))
        mark_blocked(v, camera_centre(cam, wall), mark_size(cam));
}

bool has_sight_line(const view *v, const decision *made) {
    const tc_tile prey = tc_chase_prey(v->sim->chase, decided_at(made));
    const bool is_true_line =
        tile_equals(made->reason.to, prey) && abilities_of(v->rules->method)->follows_line;
    return v->sim->walled && made->reason.sees && !is_true_line;
}

void draw_sight_line(const view *v, const camera *cam) {
    const decision made = decision_shown(v);
    const tc_tile predator = tc_chase_path(v->sim->chase)[decided_at(&made)];
    const tc_tile prey = tc_chase_prey(v->sim->chase, decided_at(&made));
    if (has_sight_line(v, &made))
        mark_sight_line(v, camera_centre(cam, predator), camera_centre(cam, prey));
}
