/* The column with a page's words, its question, the reply to the last answer, and the way on. */
#pragma once

#include "lesson/progress.h"
#include "lesson/question.h"

void draw_panel(const page *p, const question *asking, const progress *made,
                const page_painter *with, box area);
