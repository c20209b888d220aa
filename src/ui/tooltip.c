#include "ui/tooltip.h"

#include "draw/paragraph.h"

enum { TIP_HEIGHT = 28, TIP_GAP = 6 };

static const double PADDING_PART = 1.0 / 3; /* of the height */

void draw_tag(const ui *controls, point centre, double height, box bounds, const char *text) {
    const text_style type = aligned(text_regular(TYPE_NOTE, controls->colors.page), ALIGN_CENTRE);
    const double width = draw_text_width(controls->list, type, text) + 2 * PADDING_PART * height;
    box tag = box_around(centre, width, height);
    tag.x = clamp(tag.x, bounds.x, bounds.x + bounds.w - tag.w);
    tag.y = clamp(tag.y, bounds.y, bounds.y + bounds.h - tag.h);
    draw_fill(controls->list, tag, RADIUS_CONTROL, controls->colors.text);
    draw_label(controls->list, tag, type, text);
}

void draw_tooltip(const ui *controls, language in, box window) {
    const widget *item = ui_hovered(controls);
    if (!item || !item->tip || controls->device.touch || controls->hovered_ms < TOOLTIP_MS)
        return;
    const sentence name = tr_sentence(in, item->tip);
    point centre = box_centre(item->area);
    const double away = (item->area.h + TIP_HEIGHT) / 2 + TIP_GAP;
    centre.y += centre.y < window.h / 2 ? away : -away;
    draw_tag(controls, centre, TIP_HEIGHT, box_inset(window, TIP_GAP, TIP_GAP),
             item->keys ? tr(in, "tip.key", name.text, item->keys) : name.text);
}
