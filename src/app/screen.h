/* Divides the window into its parts, and draws them in order. */
#pragma once

#include "app/app.h"

void screen_resize(app *a, point pixels, double density);
void screen_lay_out(app *a);
void screen_draw(app *a);
