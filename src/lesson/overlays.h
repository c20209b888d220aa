/* What a page draws over its board: what it asks about, and what a wrong answer comes to. */
#pragma once

#include "lesson/page.h"
#include "view/camera.h"

void draw_page_overlays(const page *p, const view *v, const camera *cam);
