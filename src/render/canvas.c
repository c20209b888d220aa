#include "render/canvas.h"

#include "render/damage.h"
#include "render/shapes.h"

#include <stdlib.h>

/* In pixels. cairo's own 0.1 looks no smoother, and makes the animals slower to draw. */
static const double CURVE_TOLERANCE = 0.25;

struct canvas {
    cairo_surface_t *surface;
    text_renderer *text;
    damage damage;
    bool current; /* the surface shows the last list */
};

canvas *canvas_create(font_set *fonts) {
    canvas *made = calloc(1, sizeof *made);
    if (made)
        made->text = text_renderer_create(fonts);
    if (made && made->text)
        return made;
    free(made);
    return NULL;
}

void canvas_free(canvas *freed) {
    if (!freed)
        return;
    cairo_surface_destroy(freed->surface);
    text_renderer_free(freed->text);
    damage_free(&freed->damage);
    free(freed);
}

void canvas_forget(canvas *onto) {
    onto->current = false;
}

static void resize(canvas *onto, int width, int height) {
    if (onto->surface && cairo_image_surface_get_width(onto->surface) == width &&
        cairo_image_surface_get_height(onto->surface) == height)
        return;
    cairo_surface_destroy(onto->surface);
    onto->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    onto->current = false;
}

static void clip_to(cairo_t *cr, pixel_box patch, box clip, double scale) {
    const box pixels = {round(clip.x * scale), round(clip.y * scale), round(clip.w * scale),
                        round(clip.h * scale)};
    const box both = box_overlap(pixels, (box){patch.x, patch.y, patch.w, patch.h});
    cairo_reset_clip(cr);
    cairo_rectangle(cr, both.x, both.y, fmax(both.w, 0), fmax(both.h, 0));
    cairo_clip(cr);
}

static bool repaint(canvas *onto, const draw_list *list, pixel_box patch) {
    cairo_t *cr = cairo_create(onto->surface);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_tolerance(cr, CURVE_TOLERANCE);
    bool painted = cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    for (size_t i = 0; painted && i < draw_count(list); i++) {
        const draw_command *command = draw_at(list, i);
        if (!pixels_touch(damage_bounds(list, command), patch))
            continue;
        clip_to(cr, patch, command->clip, list->scale);
        painted = shape_paint(cr, onto->text, list, command);
    }
    painted = painted && cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    return painted;
}

bool canvas_paint(canvas *onto, const draw_list *list, image *painted, problem *error) {
    const pixel_box all = {0, 0, (int)fmax(1, round(list->width * list->scale)),
                           (int)fmax(1, round(list->height * list->scale))};
    resize(onto, all.w, all.h);
    patches changed = {0};
    bool well = !draw_failed(list) && damage_find(&onto->damage, list, &changed);
    if (!onto->current)
        changed = (patches){{all}, 1, all};
    for (int i = 0; well && i < changed.count; i++)
        well = repaint(onto, list, changed.boxes[i]);
    onto->current = well;
    if (!well)
        return fail(error, "out of memory while drawing %dx%d pixels", all.w, all.h);
    cairo_surface_flush(onto->surface);
    *painted =
        (image){(const void *)cairo_image_surface_get_data(onto->surface), all.w, all.h, changed};
    return true;
}
