/* On a compact screen the side panel scrolls: below the board, or beside it if the screen is wide.
 */
#pragma once

#include "ui/pane.h"
#include "view/view.h"

typedef enum { SIDE_INSPECTOR, SIDE_WELCOME, SIDE_PICTURE } side_content;

typedef struct {
    scroll pane; /* its viewport is empty when there is none */
    side_content holds;
} side_pane;

/* Takes the pane off `rest`, and returns where the whole panel now lies. */
box side_pane_cut(side_pane *side, const ui *controls, const view *v, side_content holds,
                  box *rest);
