#include "window/progress_file.h"

#include "window/notices.h"
#include "window/user_files.h"

static const char FILE_NAME[] = "progress";

typedef struct {
    task task;
    app *app;
    progress made;
} progress_task;

progress progress_file_read(void) {
    const file_path folder = user_state_folder();
    buffer text = {0};
    if (*folder.text)
        user_file_read(path_of("%s/%s", folder.text, FILE_NAME).text, &text);
    const progress made = progress_read(buffer_text(&text));
    buffer_free(&text);
    return made;
}

static void merge(char *old_text, const void *change, buffer *text) {
    buffer_puts(text, progress_merge(change, old_text ? old_text : "").text);
}

static bool run_write(task *t) {
    return user_file_update(user_state_folder().text, FILE_NAME, merge, &((progress_task *)t)->made,
                            &t->error);
}

static void finish_write(task *t) {
    if (!t->succeeded)
        notice_failed(((progress_task *)t)->app, "notice.not-remembered", &t->error);
    free(t);
}

task *progress_task_create(app *a) {
    static const task_steps steps = {.run = run_write, .finish = finish_write};
    progress_task *job = task_create(sizeof *job, &steps, NULL);
    if (!job)
        return NULL;
    job->app = a;
    job->made = app_progress(a);
    return &job->task;
}
