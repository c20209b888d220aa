/* The sheet of every key and mouse gesture. */
#pragma once

#include "app/actions.h"
#include "ui/ui.h"
#include "view/view.h"

enum { GESTURE_ROWS = 6 };
extern const char *const GESTURES[GESTURE_ROWS][2]; /* the name and the meaning, as translations */

bool help_lists(const ui *controls, action_id id);
void help_lay_out(ui *controls, box window);
void help_draw(const ui *controls, const view *v, box window);
