#include "app/model/notice.h"

#include "draw/paragraph.h"

#include <stdio.h>

enum { NOTICE_MS = 6000, FAILURE_MS = 15000 };
enum { WIDEST_TEXT = 560, PADDING = 12, MARK_WIDTH = 24, SIDE_MARGIN = 12, BOTTOM_MARGIN = 44 };

void notice_show(notice *shown, bool failure, const char *text) {
    snprintf(shown->text.text, sizeof shown->text.text, "%s", text);
    shown->failure = failure;
    shown->ms_left = failure ? FAILURE_MS : NOTICE_MS;
}

void notice_hide(notice *shown) {
    shown->ms_left = 0;
}

void notice_tick(notice *shown, int64_t milliseconds) {
    shown->ms_left = shown->ms_left > milliseconds ? shown->ms_left - milliseconds : 0;
}

void notice_draw(const notice *shown, const ui *controls, box stage, box legend) {
    if (!shown->ms_left)
        return;
    draw_list *list = controls->list;
    const control_colors *colors = &controls->colors;
    const char *text = shown->text.text;
    const text_style type = text_regular(TYPE_BODY, shown->failure ? colors->danger : colors->text);
    const double around = 2 * PADDING + MARK_WIDTH;
    const double width = fmin(fmin(WIDEST_TEXT, stage.w - around - 2 * SIDE_MARGIN),
                              draw_text_width(list, type, text) + 1);
    box card = box_around(box_centre(stage), width + around,
                          paragraph_height(list, width, type, text) + 2 * PADDING);
    card.y = stage.y + stage.h - BOTTOM_MARGIN - card.h;
    if (!box_empty(box_overlap(card, legend)))
        card.y = legend.y - card.h;
    card.y = fmax(card.y, 0);
    draw_card(list, colors, card);
    box rest = box_inset(card, PADDING, PADDING);
    const box mark = cut_left(&rest, MARK_WIDTH);
    draw_icon(list, shown->failure ? ICON_CLOSE : ICON_CHECK,
              (point){mark.x + ICON_SIZE / 2.0, mark.y + paragraph_line_height(type) / 2},
              shown->failure ? colors->danger : colors->accent);
    draw_paragraph(list, rest, type, text);
}
