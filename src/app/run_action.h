/* What each action does, whether a key, a button or a menu asked for it. */
#pragma once

#include "app/state.h"

void run_action(app *a, ui_command command);
/* Closes any popup first. The key or button that opened it then does no more than that. */
void run_action_over_popup(app *a, ui_command command);
void run_note_typing(app *a, action_id asked); /* by tool_release or tool_click */
void run_end_typing(app *a, bool keeps);
void run_zoom(screen_state *screen, const editor *ed, point anchor, double notches);
/* False when out of memory. */
bool run_open(app *a, const opened_scene *opened, appearance preferred);
