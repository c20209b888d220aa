#include "view/note_layer.h"

#include "view/marks.h"

enum { PADDING = 7, TEXT_HEIGHT = 24 };

text_style note_type(const view *v) {
    return aligned(text_regular(TYPE_BODY, v->theme->page), ALIGN_CENTRE);
}

static bool on_show(const view *v, const note *one) {
    return view_shows(v, LAYER_NOTES) && note_is_shown(one, step_at(v->playhead), v->sim->steps);
}

note_bounds note_preview_bounds(const view *v, const camera *cam, const note *one) {
    const tile_area area = area_between(one->from, one->to);
    const box low = camera_tile(cam, area.low);
    const box high = camera_tile(cam, area.high);
    const box shape = {low.x, low.y, high.x + high.w - low.x, high.y + high.h - low.y};
    const box text =
        box_around((point){box_centre(shape).x, shape.y - TEXT_HEIGHT},
                   draw_text_width(v->list, note_type(v), one->text) + 2 * PADDING, TEXT_HEIGHT);
    return (note_bounds){shape, *one->text ? box_moved_into(text, cam->frame) : (box){0}};
}

note_bounds note_bounds_at(const view *v, const camera *cam, int index) {
    const note *one = notes_at(v->figure->notes, index);
    return on_show(v, one) ? note_preview_bounds(v, cam, one) : (note_bounds){0};
}

void draw_note_preview(const view *v, const camera *cam, const note *one) {
    const note_bounds bounds = note_preview_bounds(v, cam, one);
    const point from = camera_centre(cam, one->from);
    const point to = camera_centre(cam, one->to);
    const paint pen = {.stroke = v->theme->text, .width = 2};
    if (one->kind == NOTE_RAY)
        mark_true_line(v, from, to, cam->tile);
    else if (one->kind == NOTE_ARROW)
        draw_line(v->list, from, to, pen);
    else
        draw_box(v->list, bounds.shape, camera_corner_radius(cam), pen);
    draw_fill(v->list, bounds.text, RADIUS_CONTROL, v->theme->text);
    draw_text(v->list, box_centre(bounds.text), note_type(v), one->text);
}

static void draw_kinds(const view *v, const camera *cam, bool rays) {
    for (int i = 0; i < notes_count(v->figure->notes); i++) {
        const note *one = notes_at(v->figure->notes, i);
        if (on_show(v, one) && (one->kind == NOTE_RAY) == rays)
            draw_note_preview(v, cam, one);
    }
}

void draw_rays(const view *v, const camera *cam) {
    draw_kinds(v, cam, true);
}

void draw_notes(const view *v, const camera *cam) {
    draw_kinds(v, cam, false);
}

int note_under(const view *v, const camera *cam, point at) {
    for (int i = notes_count(v->figure->notes); i-- > 0;) {
        const note_bounds bounds = note_bounds_at(v, cam, i);
        if (box_has(bounds.text, at) || box_has(bounds.shape, at))
            return i;
    }
    return NO_NOTE;
}
