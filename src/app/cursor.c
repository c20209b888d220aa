#include "app/cursor.h"

#include "ui/tooltip.h"

enum { TAG_HEIGHT = 20, TAG_GAP = 6, SMALLEST_RING = 8 };

static const double RING_WIDTH = 1.5;

static bool has_animal(const view *v, tc_tile tile) {
    const tc_chase *chase = v->sim->chase;
    const int32_t step = (int32_t)fmin(step_at(v->playhead), tc_chase_result(chase)->steps);
    return tile_equals(tile, tc_chase_path(chase)[step]) ||
           tile_equals(tile, tc_chase_prey(chase, step));
}

void draw_cursor(const view *v, const camera *cam, tc_tile tile) {
    const point centre = camera_centre(cam, tile);
    const double side = fmax(cam->tile - cam->gap, SMALLEST_RING);
    const box outer = draw_clip(v->list, cam->viewport);
    if (!has_animal(v, tile)) /* which the ring would cross out */
        draw_box(v->list, box_around(centre, side, side), camera_corner_radius(cam),
                 (paint){.stroke = v->theme->text, .width = RING_WIDTH});
    draw_clip(v->list, outer);
}

void draw_cursor_name(const ui *controls, const camera *cam, tc_tile tile, box window) {
    const point centre = camera_centre(cam, tile);
    const double above = animal_size(cam->tile) / 2 + TAG_HEIGHT / 2.0 + TAG_GAP;
    draw_tag(controls, (point){centre.x, centre.y - above}, TAG_HEIGHT, window,
             tile_text(tile).text);
}
