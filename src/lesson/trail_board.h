/* The board of a page that shows trails of its own in place of the scene's chase. */
#pragma once

#include "lesson/page.h"
#include "view/camera.h"

void draw_trail_board(const page *p, const view *v, const camera *cam);
/* Where a fox is along its tiles at `playhead`. */
point fox_along(const camera *cam, const tc_tile *tiles, int32_t steps, int64_t playhead);
