/* The bar at the top. */
#pragma once

#include "ui/ui.h"
#include "view/view.h"

enum { BAR_MARGIN = 12 };

typedef struct {
    bool paints_walls;
    bool lessons_seen;
} toolbar_state;

void toolbar_lay_out(ui *controls, const view *v, toolbar_state state, box bar);
