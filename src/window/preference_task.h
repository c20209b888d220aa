#pragma once

#include "app/app.h"
#include "window/preferences.h"
#include "window/task_queue.h"

/* preferences_write, in the background. NULL when out of memory. */
task *preference_task_create(app *a, preferences changed);
