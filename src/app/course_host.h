/* Lends the window to the course. The user's own scene waits beneath it, untouched. */
#pragma once

#include "app/state.h"

void course_host_open(app *a, page_id id);
void course_host_handle(app *a, event input);
/* Passes on what the course has asked of the outside world, or why it had to close. */
void course_host_follow(app *a);
