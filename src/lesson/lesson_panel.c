#include "lesson/lesson_panel.h"

enum { MARGIN = 12, PADDING = 14, HEADER_GAP = 6, PARAGRAPH_GAP = 6, LARGER_TYPE_FROM = 600 };

static text_style body_type(double width, color ink) {
    return text_regular(width >= LARGER_TYPE_FROM ? TYPE_BODY + 1 : TYPE_BODY, ink);
}

/* Draws, or with a muted list measures, the words below the header. */
static double draw_body(const view *v, int lesson, box area) {
    const double top = area.y;
    cut_top(&area, PARAGRAPH_GAP + draw_paragraph(v->list, area, body_type(area.w, v->theme->text),
                                                  lesson_text(v->lang, lesson, "text").text));
    cut_top(&area,
            draw_paragraph(v->list, area, body_type(area.w, v->theme->accent),
                           tr(v->lang, "lesson.try", lesson_text(v->lang, lesson, "try").text)));
    return area.y - top;
}

lesson_panel lesson_panel_lay_out(ui *controls, const view *v, int lesson, lesson_buttons buttons,
                                  box *stage) {
    lesson_panel panel = {.lesson = lesson};
    cut_top(stage, MARGIN);
    panel.body = box_inset(*stage, MARGIN + PADDING, 0);
    cut_top(&panel.body, PADDING - HEADER_GAP);
    panel.title = cut_top(&panel.body, BUTTON_HEIGHT);
    cut_top(&panel.body, HEADER_GAP);
    v->list->muted = true;
    panel.body.h = draw_body(v, lesson, panel.body);
    v->list->muted = false;
    panel.card =
        box_inset(cut_top(stage, panel.body.y + panel.body.h + PADDING - stage->y), MARGIN, 0);

    buttons.previous.disabled = lesson == 0;
    buttons.next.disabled = lesson == LESSON_COUNT - 1;
    buttons.next.on = !buttons.next.disabled;
    ui_add_right(controls, &panel.title, buttons.close);
    ui_add_right(controls, &panel.title, buttons.next);
    ui_add_right(controls, &panel.title, buttons.previous);
    return panel;
}

void lesson_panel_draw(const lesson_panel *panel, const view *v) {
    const phrase title =
        phrase_of("%d. %s", panel->lesson + 1, lesson_text(v->lang, panel->lesson, "title").text);
    draw_fill(v->list, panel->card, RADIUS_PANEL, v->theme->panel);
    draw_label(v->list, panel->title, text_bold(TYPE_TITLE - 1, v->theme->text), title.text);
    draw_body(v, panel->lesson, panel->body);
}
