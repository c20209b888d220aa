/* The card that carries a lesson's words, above the live board. */
#pragma once

#include "lesson/lessons.h"
#include "ui/ui.h"
#include "view/view.h"

typedef struct {
    int lesson;
    box card, title, body;
} lesson_panel;

typedef struct {
    widget previous, next, close;
} lesson_buttons;

/* Takes the card's space off the top of the stage. */
lesson_panel lesson_panel_lay_out(ui *controls, const view *v, int lesson, lesson_buttons buttons,
                                  box *stage);
void lesson_panel_draw(const lesson_panel *panel, const view *v);
