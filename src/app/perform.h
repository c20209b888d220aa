#pragma once

#include "app/app.h"

enum { SPEED_COUNT = 9 };
extern const int32_t SPEEDS[SPEED_COUNT]; /* steps a second */

void perform(app *a, action what);
void perform_zoom(app *a, point anchor, double notches);
