#include "app/widgets.h"

enum { PADDING = 11, ICON_GAP = 6, DROP_WIDTH = 14, KEYS_GAP = 24, SHADOW = 3, INVITING_DOT = 4 };

static const double DISABLED_OPACITY = 0.4;
static const double HOVER_TINT = 0.2;
static const color SHADOW_COLOR = 0x30000000;

widget button(action what, icon picture, const char *label) {
    return (widget){.action = what, .icon = picture, .label = phrase_of("%s", label)};
}

static bool drops_down(const widget *item) {
    return item->action.id == ACT_MENU;
}

static const char *keys_of(const widget *item) {
    return ACTIONS[item->action.id].keys ? ACTIONS[item->action.id].keys : "";
}

static double content_width(const view *v, const widget *item, text_style type) {
    const bool both = item->icon != ICON_NONE && *item->label.text;
    return draw_text_width(v->list, type, item->label.text) + (both ? ICON_GAP : 0) +
           (item->icon != ICON_NONE ? ICON_SIZE : 0) + (drops_down(item) ? DROP_WIDTH : 0);
}

double widget_width(const view *v, const widget *item) {
    const text_style type = view_type(TYPE_BODY, 0);
    if (item->kind == WIDGET_BUTTON)
        return ceil(fmax(BUTTON_HEIGHT, content_width(v, item, type) + 2 * PADDING));
    return ceil(2 * PADDING + ICON_SIZE + ICON_GAP + KEYS_GAP +
                draw_text_width(v->list, type, item->label.text) +
                draw_text_width(v->list, type, keys_of(item)));
}

void widgets_add(widgets *all, widget item, box area) {
    item.area = area;
    if (all->count < MOST_WIDGETS)
        all->items[all->count++] = item;
}

void widgets_add_left(widgets *all, const view *v, box *row, widget item) {
    widgets_add(all, item, cut_left(row, widget_width(v, &item)));
    cut_left(row, BUTTON_GAP);
}

void widgets_add_right(widgets *all, const view *v, box *row, widget item) {
    widgets_add(all, item, cut_right(row, widget_width(v, &item)));
    cut_right(row, BUTTON_GAP);
}

int widgets_hit(const widgets *all, point at) {
    for (int i = all->count - 1; i >= 0; i--)
        if (box_has(all->items[i].area, at))
            return i;
    return NO_WIDGET;
}

static void draw_button(const view *v, const widget *item, bool hovered, color ink) {
    const theme *colors = v->theme;
    color back = hovered ? colors->hovered : colors->raised;
    if (item->on) {
        back = color_mix(colors->accent, colors->text, hovered ? HOVER_TINT : 0);
        ink = colors->on_accent;
    }
    const text_style type = view_type(TYPE_BODY, ink);
    draw_fill(v->list, item->area, RADIUS_CONTROL, back);
    if (item->inviting)
        draw_circle(v->list, (point){item->area.x + item->area.w - 2, item->area.y + 2},
                    INVITING_DOT, (paint){.fill = colors->line});
    box content = box_around(box_centre(item->area), content_width(v, item, type), item->area.h);
    if (item->icon != ICON_NONE) {
        draw_icon(v->list, item->icon, box_centre(cut_left(&content, ICON_SIZE)), ink);
        cut_left(&content, ICON_GAP);
    }
    if (drops_down(item))
        draw_icon(v->list, ICON_DROP, box_centre(cut_right(&content, DROP_WIDTH / 2.0)), ink);
    draw_text(v->list, (point){content.x, box_centre(content).y}, type, item->label.text);
}

static void draw_item(const view *v, const widget *item, bool hovered, color ink) {
    box row = box_inset(item->area, PADDING, 0);
    if (hovered)
        draw_fill(v->list, item->area, RADIUS_CONTROL, v->theme->hovered);
    const box mark = cut_left(&row, ICON_SIZE + ICON_GAP);
    if (item->on)
        draw_icon(v->list, ICON_CHECK, (point){mark.x + ICON_SIZE / 2.0, box_centre(mark).y},
                  v->theme->accent);
    draw_label(v->list, row, view_type(TYPE_BODY, ink), item->label.text);
    draw_label(v->list, row, aligned(view_type(TYPE_NOTE, v->theme->muted), ALIGN_RIGHT),
               keys_of(item));
}

static void draw_heading(const view *v, const widget *item) {
    box row = box_inset(item->area, PADDING, 0);
    const double y = box_centre(row).y;
    const double used = draw_text(v->list, (point){row.x, y},
                                  view_type(TYPE_SMALL, v->theme->muted), item->label.text);
    cut_left(&row, used > 0 ? used + ICON_GAP : 0);
    draw_fill(v->list, (box){row.x, y, row.w, 1}, 0, v->theme->edge);
}

void widget_draw(const view *v, const widget *item, bool hovered) {
    const color ink = color_faded(v->theme->text, item->disabled ? DISABLED_OPACITY : 1);
    hovered = hovered && !item->disabled;
    switch (item->kind) {
    case WIDGET_BUTTON: draw_button(v, item, hovered, ink); break;
    case WIDGET_ITEM: draw_item(v, item, hovered, ink); break;
    case WIDGET_HEADING: draw_heading(v, item); break;
    case WIDGET_AREA:
        if (hovered && item->action.id != ACT_SEEK)
            draw_box(v->list, item->area, RADIUS_CONTROL,
                     (paint){.stroke = v->theme->muted, .width = 1});
        break;
    }
}

void draw_card(const view *v, box area) {
    box shadow = box_inset(area, -SHADOW, -SHADOW);
    shadow.y += SHADOW - 1;
    draw_fill(v->list, shadow, RADIUS_PANEL + SHADOW, SHADOW_COLOR);
    draw_fill(v->list, area, RADIUS_PANEL, v->theme->edge);
    draw_fill(v->list, box_inset(area, 1, 1), RADIUS_PANEL - 1, v->theme->panel);
}
