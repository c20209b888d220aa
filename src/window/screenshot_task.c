#include "window/screenshot_task.h"

#include "export/job.h"
#include "window/notices.h"

#include <unistd.h>

typedef struct {
    task task;
    app *app;
    const font_set *fonts;
    const char *folder;
    scene shown;
    draw_list list;
    char written[PATH_SIZE];
} screenshot_task;

/* It is written in one go, so cancelling takes the new file away again. */
static bool run_screenshot(task *t) {
    screenshot_task *job = (screenshot_task *)t;
    font_set *fonts = fonts_copy(job->fonts);
    if (!fonts)
        return out_of_memory(&t->error);
    job->list.metrics = fonts_metrics(fonts);
    const bool saved = export_list(&job->list, fonts, &job->shown,
                                   (destination){.folder = job->folder}, job->written, &t->error);
    fonts_close(fonts);
    return saved && !(t->cancelled && unlink(job->written) == 0);
}

static void free_screenshot(screenshot_task *job) {
    draw_free(&job->list);
    scene_free(&job->shown);
    free(job);
}

static void finish_screenshot(task *t) {
    screenshot_task *job = (screenshot_task *)t;
    if (t->succeeded)
        notice_file(job->app, "notice.saved-picture", job->written);
    else if (!t->cancelled)
        notice_failed(job->app, "notice.not-saved", &t->error);
    free_screenshot(job);
}

static bool copy_list(draw_list *to, const draw_list *from) {
    *to = *from;
    to->commands = to->data = (buffer){0};
    buffer_add(&to->commands, from->commands.bytes, from->commands.size);
    buffer_add(&to->data, from->data.bytes, from->data.size);
    return !draw_failed(from) && !draw_failed(to);
}

task *screenshot_task_create(app *a, const font_set *fonts, const char *folder) {
    static const task_steps steps = {.run = run_screenshot, .finish = finish_screenshot};
    screenshot_task *job = task_create(sizeof *job, &steps, "task.saving");
    if (!job)
        return NULL;
    job->app = a;
    job->fonts = fonts;
    job->folder = folder;
    app_settle(a);
    const scene shown = app_scene(a);
    if (scene_copy(&job->shown, &shown) && copy_list(&job->list, app_draw(a)))
        return &job->task;
    free_screenshot(job);
    return NULL;
}
