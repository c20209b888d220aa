/* Playing the hare. Each move is added to prey-moves just before the playhead needs it, so the run
 * is an ordinary scene all along. */
#pragma once

#include "app/app.h"

void steering_begin(app *a);
void steering_arrow(app *a, uint32_t code, bool down);
void steering_click(app *a, tc_tile tile);
void steering_advance(app *a, int64_t milliseconds);
void steering_finish(app *a);
