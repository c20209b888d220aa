/* The panel that explains the step on show. */
#pragma once

#include "view/inspector_context.h"
#include "view/inspector_layout.h"

void draw_inspector(const view *v, const inspector *layout, inspector_hover *hover); /* or NULL */
