/* Decides whom a pointer event is for: a popup, the text field, a widget or the board. */
#pragma once

#include "app/state.h"

void mouse_move(app *a, point pixels);
void mouse_press(app *a, event input);
void mouse_release(app *a, mouse_button which);
void mouse_wheel(app *a, double notches);
void mouse_leave(app *a);
