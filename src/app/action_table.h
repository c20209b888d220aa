/* Carries out actions, whether a key, a button or a menu asked for them. */
#pragma once

#include "app/state.h"

/* First closes any popup and ends the gesture, unless the action goes with them. */
void run_action(app *a, ui_command command);
