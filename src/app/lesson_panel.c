#include "app/lesson_panel.h"

#include "app/edit.h"
#include "scene/finish.h"
#include "scene/keys.h"

enum { MARGIN = 12, PADDING = 14, HEADER_GAP = 6, PARAGRAPH_GAP = 6, ROOMY_FROM = 600 };

void guide_open(app *a, int lesson) {
    if (lesson < 0 || lesson >= LESSON_COUNT)
        return;
    const char *name = LESSON_NAMES[lesson];
    problem error;
    scene opened = scene_defaults();
    opened.figure.theme = a->sim.scene.figure.theme;
    if (!lesson_read(&opened, lesson, &error) || !scene_finish(&opened, name, &error) ||
        !edit_open(a, &opened, lesson, name, &error))
        app_notify(a, true, error.text);
    scene_free(&opened);
}

static text_style body_type(double width, color ink) {
    return view_type(width >= ROOMY_FROM ? TYPE_BODY + 1 : TYPE_BODY, ink);
}

/* Draws, or with a muted list measures, the words below the header. */
static double draw_body(const app *a, const view *v, box area) {
    const double top = area.y;
    cut_top(&area, PARAGRAPH_GAP + draw_paragraph(v->list, area, body_type(area.w, v->theme->text),
                                                  lesson_text(v->lang, a->lesson, "text").text));
    cut_top(&area,
            draw_paragraph(v->list, area, body_type(area.w, v->theme->accent),
                           tr(v->lang, "guide.try", lesson_text(v->lang, a->lesson, "try").text)));
    return area.y - top;
}

void guide_lay_out(app *a, const view *v, box *stage) {
    layout *parts = &a->layout;
    if (a->lesson == NO_LESSON)
        return;
    cut_top(stage, MARGIN);
    box inside = box_inset(*stage, MARGIN + PADDING, 0);
    cut_top(&inside, PADDING - HEADER_GAP);
    box header = cut_top(&inside, BUTTON_HEIGHT);
    cut_top(&inside, HEADER_GAP);
    v->list->muted = true;
    inside.h = draw_body(a, v, inside);
    v->list->muted = false;
    parts->guide_body = inside;
    parts->guide = box_inset(cut_top(stage, inside.y + inside.h + PADDING - stage->y), MARGIN, 0);

    widget next = button((action){.id = ACT_NEXT_LESSON}, ICON_FORWARD, "");
    widget previous = button((action){.id = ACT_PREVIOUS_LESSON}, ICON_BACK, "");
    next.disabled = a->lesson == LESSON_COUNT - 1;
    next.on = !next.disabled;
    previous.disabled = a->lesson == 0;
    widgets_add_right(&parts->widgets, v, &header,
                      button((action){.id = ACT_CLOSE_LESSON}, ICON_CLOSE, ""));
    widgets_add_right(&parts->widgets, v, &header, next);
    widgets_add_right(&parts->widgets, v, &header, previous);
    parts->guide_title = header;
}

void guide_draw(const app *a, const view *v) {
    if (a->lesson == NO_LESSON)
        return;
    draw_fill(v->list, a->layout.guide, RADIUS_PANEL, v->theme->panel);
    draw_label(
        v->list, a->layout.guide_title, view_bold(TYPE_TITLE - 1, v->theme->text),
        phrase_of("%d. %s", a->lesson + 1, lesson_text(v->lang, a->lesson, "title").text).text);
    draw_body(a, v, a->layout.guide_body);
}
