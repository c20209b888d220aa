/* A page's code with its blanks, or the finished function with a tab for each language. */
#pragma once

#include "lesson/page.h"
#include "lesson/page_painter.h"

point code_card_size(const page *p, const page_painter *with, double type_size); /* 0,0 if none */
void draw_code_card(const page *p, const page_painter *with, box area, double type_size);
