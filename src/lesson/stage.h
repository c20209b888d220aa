/* The part of a lesson beside its panel: the board, as large as it can be, and what goes with it.
 */
#pragma once

#include "lesson/page.h"
#include "lesson/page_painter.h"
#include "view/camera.h"

/* Returns where the tiles are. With no board, the camera's viewport is empty. */
camera draw_stage(const page *p, const page_painter *with, const view *v, box area);
