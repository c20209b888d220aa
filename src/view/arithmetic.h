/* The step's arithmetic, written out: the sum, the test, and what stepping aside takes off. */
#pragma once

#include "view/inspector_context.h"

void draw_arithmetic(const inspector_context *c, box area);
