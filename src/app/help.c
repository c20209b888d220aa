#include "app/help.h"

#include "app/actions.h"

enum { SHEET_WIDTH = 760, PADDING = 22, TITLE_HEIGHT = 40, ROW_HEIGHT = 22, KEYS_WIDTH = 118 };
enum { COLUMNS = 2, KEYS_GAP = 12, WINDOW_MARGIN = 8 };

static const double VEIL_OPACITY = 0.75;

const char *const GESTURES[GESTURE_ROWS][2] = {
    {"mouse.clicks", "mouse.clicks.does"}, {"mouse.drag", "mouse.drag.does"},
    {"mouse.right", "mouse.right.does"},   {"mouse.wheel", "mouse.wheel.does"},
    {"mouse.middle", "mouse.middle.does"}, {"mouse.drop", "mouse.drop.does"},
};

bool help_lists(const ui *controls, action_id id) {
    return ACTIONS[id].keys && ui_offers(controls, (int32_t)id);
}

static int rows_per_column(const ui *controls) {
    int rows = COUNT(GESTURES);
    for (action_id id = 0; id < ACT_COUNT; id++)
        rows += help_lists(controls, id);
    return (rows + COLUMNS - 1) / COLUMNS;
}

static box sheet_in(const ui *controls, box window) {
    const double height = 2 * PADDING + TITLE_HEIGHT + rows_per_column(controls) * ROW_HEIGHT;
    return box_around(box_centre(window), SHEET_WIDTH, fmin(height, window.h - 2 * WINDOW_MARGIN));
}

void help_lay_out(ui *controls, box window) {
    box top = box_inset(sheet_in(controls, window), PADDING, PADDING);
    top.h = BUTTON_HEIGHT;
    ui_begin_popup(controls, window);
    ui_add(controls, (widget){.kind = WIDGET_BACKING}, window);
    ui_add_right(controls, &top, button((ui_command){.id = ACT_HELP}, ICON_CLOSE, ""));
}

static void draw_row(const ui *controls, const view *v, box table, int index, const char *keys,
                     const char *meaning) {
    const int column = index / rows_per_column(controls);
    const double width = table.w / COLUMNS;
    const double height = table.h / rows_per_column(controls);
    box row = {table.x + column * width, table.y + index % rows_per_column(controls) * height,
               width, height};
    draw_label(v->list, cut_left(&row, KEYS_WIDTH),
               aligned(text_bold(TYPE_NOTE, v->theme->accent), ALIGN_RIGHT), keys);
    cut_left(&row, KEYS_GAP);
    draw_label(v->list, row, text_regular(TYPE_BODY, v->theme->text), meaning);
}

void help_draw(const ui *controls, const view *v, box window) {
    draw_fill(v->list, window, 0, color_faded(v->theme->page, VEIL_OPACITY));
    draw_card(v->list, &controls->colors, sheet_in(controls, window));
    box rest = box_inset(sheet_in(controls, window), PADDING, PADDING);
    box title = cut_top(&rest, TITLE_HEIGHT);
    title.h = BUTTON_HEIGHT;
    draw_label(v->list, title, text_bold(TYPE_TITLE, v->theme->text), tr(v->lang, "help.title"));
    int row = 0;
    for (int i = 0; i < COUNT(GESTURES); i++)
        draw_row(controls, v, rest, row++, tr(v->lang, GESTURES[i][0]),
                 tr(v->lang, GESTURES[i][1]));
    for (action_id id = 0; id < ACT_COUNT; id++)
        if (help_lists(controls, id))
            draw_row(controls, v, rest, row++, ACTIONS[id].keys, tr(v->lang, ACTIONS[id].name));
    ui_draw_popup(controls);
}
