/* What a newcomer sees in the inspector's place. */
#pragma once

#include "ui/ui.h"
#include "view/view.h"

typedef enum {
    WELCOME_DISMISSED, /* for good */
    WELCOME_HIDDEN,    /* for this launch */
    WELCOME_SHOWN
} welcome_state;

typedef struct {
    box panel, picture, title, about, try_it, course, course_title, course_text;
} welcome;

welcome welcome_lay_out(ui *controls, language in, box panel);
void welcome_draw(const welcome *parts, const view *v);
