/* The sets of panels that the window offers ready made. */
#pragma once

#include "app/editor.h"

typedef enum {
    PANELS_NONE,
    PANELS_STRIP,   /* a few steps in a row, from the one on show */
    PANELS_SUMMARY, /* the first, the last, and the one on show or else the middle one */
    PANELS_METHODS,
    PANEL_CHOICE_COUNT
} panel_choice;

panel_list panels_for(panel_choice choice, const player *clock);
/* Panels that compare start a comparison, if there is none. */
void editor_set_panels(editor *ed, const panel_list *panels);
