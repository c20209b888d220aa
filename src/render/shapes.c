#include "render/shapes.h"

#include "render/mask.h"

static void set_color(cairo_t *cr, color ink) {
    cairo_set_source_rgba(cr, color_channel(ink, RED) / 255.0, color_channel(ink, GREEN) / 255.0,
                          color_channel(ink, BLUE) / 255.0, color_channel(ink, ALPHA) / 255.0);
}

static box in_pixels(box area, double scale) {
    return (box){area.x * scale, area.y * scale, area.w * scale, area.h * scale};
}

/* Starts where SVG starts a rect, so that dashes fall in the same places. */
static void trace_box(cairo_t *cr, box area, double radius) {
    if (radius <= 0) {
        cairo_rectangle(cr, area.x, area.y, area.w, area.h);
        return;
    }
    const box centres = box_inset(area, radius, radius);
    cairo_move_to(cr, centres.x, area.y);
    cairo_arc(cr, centres.x + centres.w, centres.y, radius, -PI / 2, 0);
    cairo_arc(cr, centres.x + centres.w, centres.y + centres.h, radius, 0, PI / 2);
    cairo_arc(cr, centres.x, centres.y + centres.h, radius, PI / 2, PI);
    cairo_arc(cr, centres.x, centres.y, radius, PI, 3 * PI / 2);
    cairo_close_path(cr);
}

static void trace_path(cairo_t *cr, const path_node *node, size_t count, double scale) {
    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    for (const path_node *end = node + count; node < end; node++) {
        switch (node->verb) {
        case PATH_MOVE: cairo_move_to(cr, node->x, node->y); break;
        case PATH_LINE: cairo_line_to(cr, node->x, node->y); break;
        case PATH_CLOSE: cairo_close_path(cr); break;
        case PATH_CURVE:
            cairo_curve_to(cr, node[0].x, node[0].y, node[1].x, node[1].y, node[2].x, node[2].y);
            node += 2;
            break;
        }
    }
    cairo_restore(cr);
}

static void fill_and_stroke(cairo_t *cr, paint how, double scale) {
    if (how.fill) {
        set_color(cr, how.fill);
        cairo_fill_preserve(cr);
    }
    if (how.stroke) {
        const double dash = how.dash * scale;
        set_color(cr, how.stroke);
        cairo_set_line_width(cr, how.width * scale);
        cairo_set_dash(cr, &dash, dash > 0, 0);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
}

static cairo_surface_t *row_of_tiles(const draw_command *tiles, double scale, int count,
                                     cairo_format_t format) {
    const int pitch = (int)lround(tiles->pitch * scale);
    const double side = pitch - tiles->gap * scale;
    cairo_surface_t *row = cairo_image_surface_create(format, count * pitch, pitch);
    cairo_t *pen = cairo_create(row);
    for (int i = 0; i < count; i++)
        trace_box(pen, (box){i * pitch, 0, side, side}, tiles->radius * scale);
    fill_and_stroke(pen, tiles->paint, scale);
    cairo_destroy(pen);
    cairo_surface_flush(row);
    return row;
}

/* pixman copies a narrow pattern slowly, so one repeat holds several tiles side by side. */
static void paint_tiles(cairo_t *cr, const draw_command *tiles, double scale) {
    enum { LEAST_REPEAT = 64 };
    const box area = in_pixels(tiles->area, scale);
    cairo_surface_t *repeat = row_of_tiles(
        tiles, scale, (int)(LEAST_REPEAT / (tiles->pitch * scale)) + 1, CAIRO_FORMAT_ARGB32);
    cairo_set_source_surface(cr, repeat, round(area.x), round(area.y));
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_rectangle(cr, area.x, area.y, area.w, area.h);
    cairo_fill(cr);
    cairo_surface_destroy(repeat);
}

static bool paint_mask(cairo_t *cr, const draw_list *list, const draw_command *mask) {
    cairo_surface_t *stamp =
        mask->gap > 0 ? row_of_tiles(mask, list->scale, 1, CAIRO_FORMAT_A8) : NULL;
    const bool painted = mask_paint(cr, list, mask, stamp);
    cairo_surface_destroy(stamp);
    return painted;
}

bool shape_paint(cairo_t *cr, text_renderer *cache, const draw_list *list,
                 const draw_command *command) {
    const double scale = list->scale;
    switch (command->kind) {
    case DRAW_BOX:
        trace_box(cr, in_pixels(command->area, scale), command->radius * scale);
        fill_and_stroke(cr, command->paint, scale);
        break;
    case DRAW_PATH:
        trace_path(cr, draw_data(list, command), command->size / sizeof(path_node), scale);
        fill_and_stroke(cr, command->paint, scale);
        break;
    case DRAW_TILES: paint_tiles(cr, command, scale); break;
    case DRAW_MASK: return paint_mask(cr, list, command);
    case DRAW_TEXT: set_color(cr, command->text.ink); return text_render(cache, cr, list, command);
    }
    return true;
}
