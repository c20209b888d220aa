#include "app/toolbar.h"

#include "app/menus.h"
#include "scene/keys.h"

static widget method_button(const app *a, const view *v, tc_method method) {
    widget item = button((action){ACT_SET, KEY_METHOD, (int32_t)method}, ICON_NONE,
                         method_text(v->lang, (int32_t)method).text);
    item.on = a->sim.scene.chase.method == (int32_t)method;
    item.tip = "tip.method";
    return item;
}

static void add_methods(app *a, const view *v, box *row, bool compact) {
    widgets *all = &a->layout.widgets;
    const int32_t method = a->sim.scene.chase.method;
    const bool named = compact || (method != TC_BASIC && method != TC_BRESENHAM);
    if (!compact) {
        widgets_add_left(all, v, row, method_button(a, v, TC_BASIC));
        widgets_add_left(all, v, row, method_button(a, v, TC_BRESENHAM));
    }
    widget more = menu_button(MENU_METHOD,
                              named ? method_text(v->lang, method).text : tr(v->lang, "bar.more"));
    more.on = named;
    widgets_add_left(all, v, row, more);
}

static widget compare_button(const app *a, const view *v, bool compact) {
    if (compact || !a->sim.rival)
        return menu_button(MENU_COMPARE, tr(v->lang, "bar.compare"));
    return menu_button(
        MENU_COMPARE,
        tr(v->lang, "bar.comparing", method_text(v->lang, rival_method(&a->sim.scene.chase)).text));
}

static void add_tools(app *a, const view *v, box *row, bool compact) {
    widgets *all = &a->layout.widgets;
    widget place = button((action){.id = ACT_PLACE_TOOL}, ICON_NONE, tr(v->lang, "bar.place"));
    widget wall = button((action){.id = ACT_WALL_TOOL}, ICON_NONE, tr(v->lang, "bar.wall"));
    const phrase prey = phrase_of("bar.prey-%s", KEYS[KEY_PREY].choices[a->sim.scene.chase.prey]);
    place.on = !a->wall_tool;
    wall.on = a->wall_tool;
    if (!compact)
        widgets_add_left(all, v, row, place);
    widgets_add_left(all, v, row, wall);
    widgets_add_left(all, v, row, menu_button(MENU_BOARD, tr(v->lang, "bar.board")));
    widgets_add_left(all, v, row,
                     menu_button(MENU_PREY, tr(v->lang, compact ? "bar.prey" : prey.text)));
}

static void add_left(app *a, const view *v, box *row, bool compact) {
    widgets *all = &a->layout.widgets;
    const double gap = compact ? 0 : GROUP_GAP;
    widget lessons = menu_button(MENU_LESSONS, tr(v->lang, "bar.lessons"));
    lessons.inviting = !a->lessons_found;
    widgets_add_left(all, v, row, lessons);
    cut_left(row, gap);
    add_methods(a, v, row, compact);
    cut_left(row, gap);
    widgets_add_left(all, v, row, compare_button(a, v, compact));
    cut_left(row, gap);
    add_tools(a, v, row, compact);
}

static void add_right(app *a, const view *v, box *row, bool compact) {
    widgets *all = &a->layout.widgets;
    widgets_add_right(all, v, row, button((action){.id = ACT_HELP}, ICON_NONE, "?"));
    widgets_add_right(all, v, row, menu_button(MENU_VIEW, tr(v->lang, "bar.view")));
    widgets_add_right(all, v, row, menu_button(MENU_FILE, tr(v->lang, "bar.file")));
    widgets_add_right(
        all, v, row,
        button((action){.id = ACT_GIF}, ICON_RECORD, compact ? "" : tr(v->lang, "bar.record")));
    widgets_add_right(
        all, v, row,
        button((action){.id = ACT_PNG}, ICON_CAMERA, compact ? "" : tr(v->lang, "bar.screenshot")));
}

void toolbar_lay_out(app *a, const view *v) {
    const box bar = a->layout.toolbar;
    const int first = a->layout.widgets.count;
    /* Short of room, the right side loses its labels first, and then the left side folds up. */
    for (int squeeze = 0; squeeze <= 2; squeeze++) {
        box row = box_inset(bar, BAR_MARGIN, (bar.h - BUTTON_HEIGHT) / 2);
        a->layout.widgets.count = first;
        add_left(a, v, &row, squeeze > 1);
        add_right(a, v, &row, squeeze > 0);
        if (row.w >= 0)
            break;
    }
}
