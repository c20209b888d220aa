/* Runs the user's own program for the app, in the background and one run at a time: first the line
 * on the board, then the test lines, and all again when one of its files is saved. */
#pragma once

#include "runner/program.h"
#include "view/inspector/program_text.h"
#include "window/tasks.h"

enum { WATCH_MS = 250 };

/* Set `app` and zero the rest. While a task runs, `built` and `trials` are its own. */
typedef struct {
    app *app;
    task_queue queue;
    char **words;   /* the command, ending in NULL; NULL until there is one */
    uint64_t stamp; /* of its files, as they were when it was built */
    int64_t look_at;
    program *built;
    trial_list *trials;
} own_program;

void own_program_choose(own_program *own, const char *const *words);
/* Writes a new chase.py or the like in `folder`, which may be NULL, and chooses it. */
task *starter_task_create(own_program *own, code_language in, const char *folder);
void own_program_update(own_program *own);
void own_program_close(own_program *own); /* stops it */
