/* What pointing at tiles does, whether by mouse or by keyboard. */
#pragma once

#include "app/app.h"

void placing_click(app *a, tc_tile tile); /* sets the start, or the end if the start is set */
void placing_press(app *a, tc_tile tile,
                   mouse_button which); /* a click, unless it turns out to be a drag */
void placing_move(app *a, tc_tile tile);
void placing_release(app *a);

void placing_cancel(app *a);
