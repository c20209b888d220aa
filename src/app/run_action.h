#pragma once

#include "app/app.h"

enum { SPEED_COUNT = 9 };
extern const int32_t SPEEDS[SPEED_COUNT]; /* steps a second */

void run_action(app *a, action what);
void zoom_action(app *a, point anchor, double notches);
