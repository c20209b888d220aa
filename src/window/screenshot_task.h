/* Saves the whole window as a PNG, in the background. */
#pragma once

#include "app/app.h"
#include "render/fonts.h"
#include "window/task_queue.h"

/* Takes the window as it is now, and borrows the rest. NULL when out of memory. */
task *screenshot_task_create(app *a, const font_set *fonts, const char *folder);
