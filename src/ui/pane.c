#include "ui/pane.h"

#include "base/translations.h"

enum { STRIP_HEIGHT = 24, STRIP_INDENT = 12, BAR_OVERHANG = 2, TALLER_THAN_ANY = 10000 };

static const double PAGE_PART = 0.75; /* of what is visible, so that the reader keeps their place */

static box strip_of(const scroll *pane) {
    box rest = pane->viewport;
    const bool has_more = rest.h > 0 && pane->offset + 1 < pane->content_height - rest.h;
    return cut_bottom(&rest, has_more ? STRIP_HEIGHT : 0);
}

box pane_visible(const scroll *pane) {
    box seen = pane->viewport;
    cut_bottom(&seen, strip_of(pane).h);
    return seen;
}

void pane_reveal_focus(scroll *pane, const ui *controls) {
    const widget *focused = ui_focused(controls);
    if (!focused || box_empty(focused->clip))
        return;
    box area = focused->area;
    area.h += STRIP_HEIGHT;
    scroll_reveal(pane, area);
}

bool pane_strip_has(const scroll *pane, point at) {
    return box_has(strip_of(pane), at);
}

void pane_turn_page(scroll *pane) {
    scroll_by(pane, PAGE_PART * pane_visible(pane).h);
}

box pane_enter(scroll *pane, ui *controls, box viewport) {
    scroll_fit(pane, viewport, pane->content_height);
    controls->clip = pane_visible(pane);
    draw_clip(controls->list, controls->clip);
    return (box){viewport.x, viewport.y - round(pane->offset), viewport.w, TALLER_THAN_ANY};
}

void pane_leave(scroll *pane, ui *controls, double height, language in) {
    draw_list *list = controls->list;
    controls->clip = (box){0};
    draw_clip(list, (box){0, 0, list->width, list->height});
    scroll_fit(pane, pane->viewport, ceil(height));
    scroll shifted = *pane;
    shifted.viewport.x += BAR_OVERHANG;
    scroll_draw_bar(&shifted, list, &controls->colors);
    const box strip = box_inset(strip_of(pane), STRIP_INDENT, 0);
    if (box_empty(strip))
        return;
    const color ink = controls->colors.accent;
    const point centre = box_centre(strip);
    draw_fill(list, (box){strip.x, strip.y, strip.w, 1}, 0, controls->colors.edge);
    const double width =
        draw_text(list, (point){centre.x - ICON_SIZE / 2.0, centre.y},
                  aligned(text_regular(TYPE_NOTE, ink), ALIGN_CENTRE), tr(in, "pane.more"));
    draw_icon(list, ICON_DROP, (point){centre.x + width / 2, centre.y}, ink);
}
