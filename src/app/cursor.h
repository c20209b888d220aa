#pragma once

#include "ui/ui.h"
#include "view/camera.h"
#include "view/view.h"

void draw_cursor(const view *v, const camera *cam, tc_tile tile); /* rings the chosen tile */
void draw_cursor_name(const ui *controls, const camera *cam, tc_tile tile, box window);
