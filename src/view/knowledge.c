#include "view/knowledge.h"

#include "scene/outlook.h"
#include "view/cells.h"
#include "view/decision.h"
#include "view/marks.h"

enum { SMALLEST_MARK = 14, EXPLORED_PIXELS = 2 };

static const double JUMP_POINTS_FROM = 0.5; /* pixels a tile; below this they are only a haze */

void draw_explored(const view *v, const camera *lens) {
    const scene *shown = &v->story->scene;
    const bool too_fine = scene_jumps(shown) && lens->tile * v->list->scale < JUMP_POINTS_FROM;
    if (shown->method < TC_ASTAR || too_fine || !view_shows(v, LAYER_PLAN))
        return;
    const outlook *then = outlook_at(v->story, decision_shown(v).step);
    v->list->data.failed |= !then;
    if (!then || then->explored_count == 0)
        return;
    cells grid = cells_of_walls(v->list, lens, then->explored, EXPLORED_PIXELS);
    if (scene_jumps(shown))
        cells_draw_specks(v->list, lens, &grid, jump_point_side(lens->tile), v->theme->dy1);
    else
        cells_draw(v->list, lens, &grid, v->theme->explored);
    cells_free(&grid);
}

void draw_knowledge(const view *v, const camera *lens) {
    const tc_chase *chase = v->story->chase;
    const decision made = decision_shown(v);
    const double size = fmax(lens->tile - lens->gap, SMALLEST_MARK);
    const int32_t decided_at = made.step > 0 ? made.step - 1 : 0;
    const tc_tile prey = tc_chase_prey(chase, decided_at);
    if (view_shows(v, LAYER_PLAN) && !tile_equals(made.why.aim, prey) &&
        !tile_equals(made.why.aim, made.why.from))
        mark_aim(v, camera_centre(lens, made.why.aim), size);
    tc_tile wall;
    if (decision_wall(v, &made, &wall))
        mark_blocked(v, camera_centre(lens, wall), size);
    if (v->story->walled && view_shows(v, LAYER_LINE) && made.why.sees &&
        !(tile_equals(made.why.to, prey) && method_follows_line(v->story->scene.method)))
        draw_line(v->list, camera_centre(lens, tc_chase_path(chase)[decided_at]),
                  camera_centre(lens, prey),
                  (paint){.stroke = v->theme->text, .width = 1, .dash = 4});
}
