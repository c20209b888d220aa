/* Keeps the learner's place in the course, and the pages solved, from launch to launch. */
#pragma once

#include "app/app.h"
#include "window/task_queue.h"

progress progress_file_read(void);
task *progress_task_create(app *a); /* writes the app's; NULL when out of memory */
