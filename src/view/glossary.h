/* Names, each beside what it means. Rows that `area` has no room for are left out. */
#pragma once

#include "view/inspector_context.h"

void draw_symbol_glossary(const inspector_context *c, box area); /* those of the arithmetic */
void draw_measure_glossary(const inspector_context *c, box area);
