#include "app/help_list.h"

#include "app/actions.h"
#include "app/help.h"

enum { WIDEST_SHEET = 460, MARGIN = 8, PADDING = 12, ROW_HEIGHT = 26, NAME_WIDTH = 104, GAP = 10 };
enum { MOST_ROWS = GESTURE_ROWS + ACT_COUNT };

static const double VEIL_OPACITY = 0.75;

static const char *const TOUCHES[][2] = {{"mouse.clicks.touch", "mouse.clicks.does"},
                                         {"mouse.drag", "mouse.drag.does"},
                                         {"help.explain", "help.explain.does"},
                                         {"help.scroll", "help.scroll.does"}};

typedef struct {
    phrase name;
    const char *meaning; /* a key of the translations */
} help_row;

bool help_is_list(const ui *controls) {
    return controls->device.compact || controls->device.touch;
}

static int list_rows(const ui *controls, language in, help_row rows[MOST_ROWS]) {
    const bool touch = controls->device.touch;
    const char *const(*gestures)[2] = touch ? TOUCHES : GESTURES;
    int count = 0;
    for (; count < (touch ? COUNT(TOUCHES) : GESTURE_ROWS); count++)
        rows[count] = (help_row){phrase_of("%s", tr(in, gestures[count][0])), gestures[count][1]};
    for (action_id id = 0; !touch && id < ACT_COUNT; id++)
        if (help_lists(controls, id))
            rows[count++] = (help_row){phrase_of("%s", ACTIONS[id].keys), ACTIONS[id].name};
    return count;
}

static box title_above(const scroll *pane) {
    const box rows = pane->viewport;
    return (box){rows.x, rows.y - GAP - FINGER_SIZE, rows.w, FINGER_SIZE};
}

void help_list_lay_out(ui *controls, scroll *pane, language in, box window) {
    help_row rows[MOST_ROWS];
    const double needed = list_rows(controls, in, rows) * ROW_HEIGHT;
    const box space = box_inset(window, MARGIN + PADDING, MARGIN + PADDING);
    box inside = box_around(box_centre(space), fmin(WIDEST_SHEET, space.w),
                            fmin(FINGER_SIZE + GAP + needed, space.h));
    cut_top(&inside, FINGER_SIZE + GAP);
    scroll_fit(pane, inside, needed);
    box title = title_above(pane);
    ui_begin_popup(controls, window);
    ui_add(controls, (widget){.kind = WIDGET_BACKING}, window);
    ui_add(controls, button((ui_command){.id = ACT_HELP}, ICON_CLOSE, ""),
           cut_right(&title, FINGER_SIZE));
}

static void draw_rows(const ui *controls, const scroll *pane, const view *v) {
    help_row rows[MOST_ROWS];
    const int count = list_rows(controls, v->lang, rows);
    box rest = pane->viewport;
    const box outer = draw_clip(v->list, rest);
    cut_top(&rest, -pane->offset);
    cut_right(&rest, scroll_is_needed(pane) ? SCROLL_BAR_WIDTH : 0);
    for (int i = 0; i < count; i++) {
        box row = cut_top(&rest, ROW_HEIGHT);
        draw_label(v->list, cut_left(&row, NAME_WIDTH), text_bold(TYPE_NOTE, v->theme->accent),
                   rows[i].name.text);
        cut_left(&row, GAP);
        draw_label(v->list, row, text_regular(TYPE_BODY, v->theme->text),
                   tr(v->lang, rows[i].meaning));
    }
    draw_clip(v->list, outer);
}

void help_list_draw(const ui *controls, const scroll *pane, const view *v, box window) {
    const box title = title_above(pane);
    const box inside = {title.x, title.y, title.w, title.h + GAP + pane->viewport.h};
    draw_fill(v->list, window, 0, color_faded(v->theme->page, VEIL_OPACITY));
    draw_card(v->list, &controls->colors, box_inset(inside, -PADDING, -PADDING));
    draw_label(v->list, title, text_bold(TYPE_TITLE, v->theme->text),
               tr(v->lang, ui_wording(controls, "help.title").text));
    draw_rows(controls, pane, v);
    scroll_draw_bar(pane, v->list, &controls->colors);
    ui_draw_popup(controls);
}
