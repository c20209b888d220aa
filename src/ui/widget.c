#include "ui/widget.h"

#include "draw/paragraph.h"

enum { PADDING = 11, ICON_GAP = 6, DROP_WIDTH = 14, KEYS_GAP = 24, SHADOW = 3, DOT = 4 };

static const double DISABLED_OPACITY = 0.4;
static const double HOVER_TINT = 0.2;
static const color SHADOW_COLOR = 0x30000000;

widget button(ui_command command, icon picture, const char *label) {
    return (widget){.command = command, .icon = picture, .label = phrase_of("%s", label)};
}

static const char *keys_of(const widget *item) {
    return item->keys ? item->keys : "";
}

static double content_width(const draw_list *list, const widget *item, text_style type) {
    const bool both = item->icon != ICON_NONE && *item->label.text;
    return draw_text_width(list, type, item->label.text) + (both ? ICON_GAP : 0) +
           (item->icon != ICON_NONE ? ICON_SIZE : 0) + (item->drops_down ? DROP_WIDTH : 0);
}

double widget_width(const draw_list *list, const widget *item) {
    const text_style type = text_regular(TYPE_BODY, 0);
    if (item->kind == WIDGET_BUTTON)
        return ceil(fmax(BUTTON_HEIGHT, content_width(list, item, type) + 2 * PADDING));
    return ceil(2 * PADDING + ICON_SIZE + ICON_GAP + KEYS_GAP +
                draw_text_width(list, type, item->label.text) +
                draw_text_width(list, type, keys_of(item)));
}

static void draw_button(draw_list *list, const control_colors *colors, const widget *item, bool lit,
                        color ink) {
    color back = lit ? colors->hovered : colors->raised;
    if (item->on) {
        back = color_mix(colors->accent, colors->text, lit ? HOVER_TINT : 0);
        ink = colors->on_accent;
    }
    const text_style type = text_regular(TYPE_BODY, ink);
    draw_fill(list, item->area, RADIUS_CONTROL, back);
    if (item->has_dot)
        draw_circle(list, (point){item->area.x + item->area.w - 2, item->area.y + 2}, DOT,
                    (paint){.fill = colors->attention});
    box content = box_around(box_centre(item->area), content_width(list, item, type), item->area.h);
    if (item->icon != ICON_NONE) {
        draw_icon(list, item->icon, box_centre(cut_left(&content, ICON_SIZE)), ink);
        cut_left(&content, ICON_GAP);
    }
    if (item->drops_down)
        draw_icon(list, ICON_DROP, box_centre(cut_right(&content, DROP_WIDTH / 2.0)), ink);
    draw_text(list, (point){content.x, box_centre(content).y}, type, item->label.text);
}

static void draw_item(draw_list *list, const control_colors *colors, const widget *item, bool lit,
                      color ink) {
    box row = box_inset(item->area, PADDING, 0);
    if (lit)
        draw_fill(list, item->area, RADIUS_CONTROL, colors->hovered);
    const box mark = cut_left(&row, ICON_SIZE + ICON_GAP);
    if (item->on)
        draw_icon(list, ICON_CHECK, (point){mark.x + ICON_SIZE / 2.0, box_centre(mark).y},
                  colors->accent);
    draw_label(list, row, text_regular(TYPE_BODY, ink), item->label.text);
    draw_label(list, row, aligned(text_regular(TYPE_NOTE, colors->muted), ALIGN_RIGHT),
               keys_of(item));
}

static void draw_heading(draw_list *list, const control_colors *colors, const widget *item) {
    box row = box_inset(item->area, PADDING, 0);
    const double y = box_centre(row).y;
    const double used = draw_text(list, (point){row.x, y}, text_regular(TYPE_SMALL, colors->muted),
                                  item->label.text);
    cut_left(&row, used > 0 ? used + ICON_GAP : 0);
    draw_fill(list, (box){row.x, y, row.w, 1}, 0, colors->edge);
}

void widget_draw(draw_list *list, const control_colors *colors, const widget *item, bool lit) {
    const color ink = color_faded(colors->text, item->disabled ? DISABLED_OPACITY : 1);
    lit = lit && !item->disabled;
    switch (item->kind) {
    case WIDGET_BUTTON: draw_button(list, colors, item, lit, ink); break;
    case WIDGET_ITEM: draw_item(list, colors, item, lit, ink); break;
    case WIDGET_HEADING: draw_heading(list, colors, item); break;
    case WIDGET_TRACK:
    case WIDGET_BACKING: break;
    case WIDGET_AREA:
        if (lit)
            draw_box(list, item->area, RADIUS_CONTROL,
                     (paint){.stroke = colors->muted, .width = 1});
        break;
    }
}

void draw_card(draw_list *list, const control_colors *colors, box area) {
    box shadow = box_inset(area, -SHADOW, -SHADOW);
    shadow.y += SHADOW - 1;
    draw_fill(list, shadow, RADIUS_PANEL + SHADOW, SHADOW_COLOR);
    draw_fill(list, area, RADIUS_PANEL, colors->edge);
    draw_fill(list, box_inset(area, 1, 1), RADIUS_PANEL - 1, colors->panel);
}
