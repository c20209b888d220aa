/* Code in the inspector, with each quantity in its colour. */
#pragma once

#include "view/inspector_context.h"
#include "view/program_text.h"

enum { CODE_PADDING = 6 };

void draw_listing(const inspector_context *c, box area); /* with the lines that ran marked */
void draw_whole_function(const inspector_context *c, box area, code_language in);
