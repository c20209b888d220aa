/* Divides the window into its parts, and draws them in order. */
#pragma once

#include "app/state.h"

void screen_resize(screen_state *screen, point pixels, double density);
view screen_view(screen_state *screen, const editor *ed);
void screen_lay_out(app *a);
void screen_draw(app *a); /* as last laid out */
