/* The progress of what the platform is doing, such as recording a GIF. */
#pragma once

#include "base/translations.h"
#include "ui/ui.h"

typedef struct {
    bool shown;
    phrase text;
    double part; /* negative if it is not known */
    box card, body;
} task_card;

void task_card_lay_out(task_card *task, ui *controls, language in, box stage);
void task_card_draw(const task_card *task, const ui *controls);
