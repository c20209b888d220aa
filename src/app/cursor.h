#pragma once

#include "ui/ui.h"
#include "view/camera.h"
#include "view/view.h"

/* Rings the chosen tile and names it. */
void draw_cursor(const ui *controls, const view *v, const camera *cam, tc_tile tile, box window);
