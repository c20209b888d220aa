/* What the window remembers from launch to launch: the user's choices, and the learner's progress.
 * `path` and `render` read none of it. */
#pragma once

#include "window/tasks.h"

typedef enum {
    PREFERRED_LANG,
    PREFERRED_THEME,
    PREFERRED_WIDTH, /* of the window */
    PREFERRED_HEIGHT,
    PREFERRED_WELCOME,    /* false once it has been dismissed */
    PREFERRED_ARITHMETIC, /* whether the inspector shows it */
    PREFERENCE_COUNT
} preference;

typedef struct {
    int32_t of[PREFERENCE_COUNT]; /* AUTOMATIC where nothing is known */
} preferences;

preferences preferences_read(void); /* skips whatever is damaged */
bool preference_write(preference which, int32_t value, problem *error);
progress progress_file_read(void);
void progress_file_follow(app *a); /* takes in the pages that other windows have solved */

task *remember_task_create(app *a, request wanted); /* for any REQUEST_REMEMBER_ */
