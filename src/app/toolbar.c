#include "app/toolbar.h"

#include "app/actions.h"
#include "app/menus.h"
#include "scene/keys.h"

static widget method_button(const view *v, tc_method method) {
    widget item = button((ui_command){ACT_SET, KEY_METHOD, (int32_t)method}, ICON_NONE,
                         method_text(v->lang, (int32_t)method).text);
    item.on = v->rules->method == (int32_t)method;
    item.tip = "tip.method";
    return item;
}

static void add_methods(ui *controls, const view *v, box *row, bool compact) {
    const int32_t method = v->rules->method;
    const bool named = compact || (method != TC_BASIC && method != TC_BRESENHAM);
    if (!compact) {
        ui_add_left(controls, row, method_button(v, TC_BASIC));
        ui_add_left(controls, row, method_button(v, TC_BRESENHAM));
    }
    widget more = menu_button(MENU_METHOD,
                              named ? method_text(v->lang, method).text : tr(v->lang, "bar.more"));
    more.on = named;
    ui_add_left(controls, row, more);
}

static widget compare_button(const view *v, bool compact) {
    if (compact || !v->sim->rival)
        return menu_button(MENU_COMPARE, tr(v->lang, "bar.compare"));
    return menu_button(MENU_COMPARE, tr(v->lang, "bar.comparing",
                                        method_text(v->lang, rival_method(v->rules)).text));
}

static void add_tools(ui *controls, const view *v, toolbar_state state, box *row, bool compact) {
    widget place = action_button(ACT_PLACE_TOOL, ICON_NONE, tr(v->lang, "bar.place"));
    widget wall = action_button(ACT_WALL_TOOL, ICON_NONE, tr(v->lang, "bar.wall"));
    const phrase prey = phrase_of("bar.prey-%s", KEYS[KEY_PREY].choices[v->rules->prey]);
    place.on = !state.paints_walls;
    wall.on = state.paints_walls;
    if (!compact)
        ui_add_left(controls, row, place);
    ui_add_left(controls, row, wall);
    ui_add_left(controls, row, menu_button(MENU_BOARD, tr(v->lang, "bar.board")));
    ui_add_left(controls, row,
                menu_button(MENU_PREY, tr(v->lang, compact ? "bar.prey" : prey.text)));
}

static void add_left(ui *controls, const view *v, toolbar_state state, box *row, bool compact) {
    const double gap = compact ? 0 : GROUP_GAP;
    widget lessons = menu_button(MENU_LESSONS, tr(v->lang, "bar.lessons"));
    lessons.has_dot = !state.lessons_seen;
    ui_add_left(controls, row, lessons);
    cut_left(row, gap);
    add_methods(controls, v, row, compact);
    cut_left(row, gap);
    ui_add_left(controls, row, compare_button(v, compact));
    cut_left(row, gap);
    add_tools(controls, v, state, row, compact);
}

static void add_right(ui *controls, const view *v, box *row, bool compact) {
    ui_add_right(controls, row, action_button(ACT_HELP, ICON_NONE, "?"));
    ui_add_right(controls, row, menu_button(MENU_VIEW, tr(v->lang, "bar.view")));
    ui_add_right(controls, row, menu_button(MENU_FILE, tr(v->lang, "bar.file")));
    ui_add_right(controls, row,
                 action_button(ACT_GIF, ICON_RECORD, compact ? "" : tr(v->lang, "bar.record")));
    ui_add_right(controls, row,
                 action_button(ACT_PNG, ICON_CAMERA, compact ? "" : tr(v->lang, "bar.screenshot")));
}

void toolbar_lay_out(ui *controls, const view *v, toolbar_state state, box bar) {
    const int first = controls->count;
    /* Short of room, the right side loses its labels first, and then the left side folds up. */
    for (int squeeze = 0; squeeze <= 2; squeeze++) {
        box row = box_inset(bar, BAR_MARGIN, (bar.h - BUTTON_HEIGHT) / 2);
        controls->count = first;
        add_left(controls, v, state, &row, squeeze > 1);
        add_right(controls, v, &row, squeeze > 0);
        if (row.w >= 0)
            break;
    }
}
