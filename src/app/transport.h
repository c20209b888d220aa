/* The bar at the bottom: play buttons, timeline, speed and the hint line. */
#pragma once

#include "app/app.h"

void transport_lay_out(app *a, const view *v);
void transport_draw(const app *a, const view *v);
