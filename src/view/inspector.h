/* The panel that explains the step on show. */
#pragma once

#include "view/decision.h"

/* A panel too short for everything shows one of two pages. */
typedef enum { PAGE_NUMBERS, PAGE_CODE, PAGE_COUNT } inspector_page;

enum { INSPECTOR_WIDTH = 440 };

/* A part that is not shown has an empty box. */
typedef struct {
    box panel, title, sentence, plan_note, pages[PAGE_COUNT], numbers, plot, tabs[FORM_COUNT],
        listing, note, measures;
    inspector_page page;
} inspector;

double inspector_height(const simulation *sim, double width); /* to show everything */
inspector inspector_lay_out(const simulation *sim, box panel, inspector_page page);
void draw_inspector(const view *v, const inspector *layout);
