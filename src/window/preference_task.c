#include "window/preference_task.h"

#include "window/notices.h"

typedef struct {
    task task;
    app *app;
    preferences changed;
} preference_task;

static bool run_write(task *t) {
    return preferences_write(((preference_task *)t)->changed, &t->error);
}

static void finish_write(task *t) {
    if (!t->succeeded)
        notice_failed(((preference_task *)t)->app, "notice.not-remembered", &t->error);
    free(t);
}

task *preference_task_create(app *a, preferences changed) {
    static const task_steps steps = {.run = run_write, .finish = finish_write};
    preference_task *job = task_create(sizeof *job, &steps, NULL);
    if (!job)
        return NULL;
    job->app = a;
    job->changed = changed;
    return &job->task;
}
