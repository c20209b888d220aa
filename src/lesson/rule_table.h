/* The rule so far as a small table: where the error starts, and what a step does to it. */
#pragma once

#include "lesson/page.h"
#include "lesson/page_painter.h"

double rule_table_height(const page *p, const page_painter *with); /* 0 if the page has none */
void draw_rule_table(const page *p, const page_painter *with, box area);
