/* Decides which background task the app's card shows, and so which one Cancel stops. */
#pragma once

#include "app/app.h"
#include "window/task_queue.h"

/* Shows the first of the queues that has been busy for long, and returns it, or NULL. */
task_queue *task_progress_show(app *a, task_queue *const *queues, int count);
