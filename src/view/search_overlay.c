#include "view/search_overlay.h"

#include "scene/methods.h"
#include "simulation/plan_cache.h"
#include "view/cells.h"
#include "view/coverage.h"
#include "view/decision.h"
#include "view/marks.h"

enum { SMALLEST_MARK = 14, EXPLORED_PIXELS = 2 };

static const double JUMP_POINTS_FROM = 0.5; /* pixels a tile; below this they are only a haze */

void draw_explored(const view *v, const camera *cam) {
    const scene *shown = &v->sim->scene;
    const bool too_fine =
        searches_by_jumps(&shown->chase) && cam->tile * v->list->scale < JUMP_POINTS_FROM;
    if (!abilities_of(shown->chase.method)->searches || too_fine || !view_shows(v, LAYER_PLAN))
        return;
    const outlook *then = outlook_at(v->sim, decision_shown(v).step);
    v->list->data.failed |= !then;
    if (!then || then->explored_count == 0)
        return;
    cells grid = cells_of_walls(v->list, cam, then->explored, EXPLORED_PIXELS);
    if (searches_by_jumps(&shown->chase))
        cells_draw_specks(v->list, cam, &grid, jump_point_side(cam->tile), v->theme->dy1);
    else
        cells_draw(v->list, cam, &grid, v->theme->explored);
    cells_free(&grid);
}

void draw_search_overlay(const view *v, const camera *cam) {
    const tc_chase *chase = v->sim->chase;
    const decision made = decision_shown(v);
    const double size = fmax(cam->tile - cam->gap, SMALLEST_MARK);
    const int32_t decided_at = made.step > 0 ? made.step - 1 : 0;
    const tc_tile prey = tc_chase_prey(chase, decided_at);
    if (view_shows(v, LAYER_PLAN) && !tile_equals(made.reason.aim, prey) &&
        !tile_equals(made.reason.aim, made.reason.from))
        mark_aim(v, camera_centre(cam, made.reason.aim), size);
    tc_tile wall;
    if (decision_wall(v, &made, &wall))
        mark_blocked(v, camera_centre(cam, wall), size);
    if (v->sim->walled && view_shows(v, LAYER_LINE) && made.reason.sees &&
        !(tile_equals(made.reason.to, prey) &&
          abilities_of(v->sim->scene.chase.method)->follows_line))
        draw_line(v->list, camera_centre(cam, tc_chase_path(chase)[decided_at]),
                  camera_centre(cam, prey),
                  (paint){.stroke = v->theme->text, .width = 1, .dash = 4});
}
