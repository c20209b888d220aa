/* The error at each step, in a row under the board. Side steps are lit. */
#pragma once

#include "lesson/page.h"
#include "lesson/page_painter.h"
#include "view/camera.h"

double value_strip_height(const page *p); /* 0 if the page has none */
void draw_value_strip(const page *p, const page_painter *with, const camera *cam, box area);
