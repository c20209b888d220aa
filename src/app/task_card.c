#include "app/task_card.h"

#include "app/actions.h"
#include "draw/paragraph.h"

enum { WIDTH = 340, HEIGHT = 54, PADDING = 12, BAR_HEIGHT = 6, GAP = 6, TEXT_HEIGHT = 20 };

void task_card_lay_out(task_card *task, ui *controls, language in, box stage) {
    if (!task->shown)
        return;
    const double width = fmin(WIDTH, stage.w - PADDING);
    task->card = (box){box_centre(stage).x - width / 2, stage.y + PADDING, width, HEIGHT};
    task->body =
        box_inset(task->card, PADDING, (HEIGHT - ui_target(controls, BUTTON_HEIGHT)) / 2.0);
    ui_add(controls, (widget){.kind = WIDGET_BACKING}, task->card);
    ui_add_right(controls, &task->body,
                 action_button(ACT_CANCEL_TASK, ICON_NONE, tr(in, "act.cancel")));
    cut_right(&task->body, GAP);
}

void task_card_draw(const task_card *task, const ui *controls) {
    if (!task->shown)
        return;
    box text = task->body;
    draw_card(controls->list, &controls->colors, task->card);
    if (task->part >= 0) {
        box bar = cut_bottom(&text, BAR_HEIGHT);
        draw_fill(controls->list, bar, BAR_HEIGHT, controls->colors.edge);
        bar.w *= task->part;
        draw_fill(controls->list, bar, BAR_HEIGHT, controls->colors.accent);
        text.h = TEXT_HEIGHT;
    }
    draw_label(controls->list, text, text_regular(TYPE_BODY, controls->colors.text),
               task->text.text);
}
