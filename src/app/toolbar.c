#include "app/toolbar.h"

#include "app/menus.h"

static widget method_button(const app *a, const view *v, tc_method method) {
    widget item = button((action){ACT_SET, KEY_METHOD, (int32_t)method}, ICON_NONE,
                         method_text(v->lang, (int32_t)method).text);
    item.on = a->story.scene.method == (int32_t)method;
    item.tip = "tip.method";
    return item;
}

static void add_methods(app *a, const view *v, box *row) {
    widgets *all = &a->layout.widgets;
    const int32_t method = a->story.scene.method;
    const bool other = method != TC_BASIC && method != TC_BRESENHAM;
    widgets_add_left(all, v, row, method_button(a, v, TC_BASIC));
    widgets_add_left(all, v, row, method_button(a, v, TC_BRESENHAM));
    widget more = menu_button(MENU_METHOD, other ? method_text(v->lang, method).text
                                                 : WORD(v->lang, "bar.more"));
    more.on = other;
    widgets_add_left(all, v, row, more);
}

void toolbar_lay_out(app *a, const view *v) {
    widgets *all = &a->layout.widgets;
    const box bar = a->layout.toolbar;
    box row = box_inset(bar, BAR_MARGIN, (bar.h - BUTTON_HEIGHT) / 2);
    add_methods(a, v, &row);
    widgets_add_right(all, v, &row, button((action){.id = ACT_HELP}, ICON_NONE, "?"));
    widgets_add_right(all, v, &row, menu_button(MENU_VIEW, WORD(v->lang, "bar.view")));
    widgets_add_right(all, v, &row, menu_button(MENU_FILE, WORD(v->lang, "bar.file")));
    widgets_add_right(
        all, v, &row,
        button((action){.id = ACT_PNG}, ICON_CAMERA, WORD(v->lang, "bar.screenshot")));
}
