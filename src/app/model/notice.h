/* A message that lies over the board for a few seconds. */
#pragma once

#include "base/translations.h"
#include "ui/ui.h"

typedef struct {
    sentence text;
    bool failure;
    int64_t ms_left; /* 0 while there is none */
} notice;

void notice_show(notice *shown, bool failure, const char *text);
void notice_hide(notice *shown);
void notice_tick(notice *shown, int64_t milliseconds);
/* Near the bottom of the stage, and above the legend if it would cover that. */
void notice_draw(const notice *shown, const ui *controls, box stage, box legend);
