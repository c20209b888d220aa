#include "view/marks.h"

#include "draw/outline.h"

enum { MARK_UNITS = 100 };

void mark_start(const view *v, point centre, double size, color ink) {
    draw_outline(v->list, pose_at(centre, size / MARK_UNITS),
                 "M0 -35 L10 -11 36 -9 16 8 22 34 0 20 -22 34 -16 8 -36 -9 -10 -11 Z",
                 (paint){.fill = ink});
}

void mark_end(const view *v, point centre, double size) {
    const double width = clamp(size / 20, 1.5, 3);
    draw_box(v->list, box_around(centre, size, size), size / 8,
             (paint){.stroke = v->theme->line, .width = width});
}

void mark_rejected(const view *v, box tile, double radius) {
    draw_box(v->list, tile, radius, (paint){.stroke = v->theme->muted, .width = 1.25, .dash = 3.5});
}

/* The rim keeps the dot clear of a lit tile beneath it. */
void mark_rival(const view *v, point centre, double tile, color ink) {
    const double radius = fmin(tile * 0.21, 4 + tile / 12);
    draw_circle(v->list, centre, radius, (paint){ink, v->theme->tile, radius / 4, 0});
}
