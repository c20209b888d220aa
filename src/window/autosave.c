#include "window/autosave.h"

#include "scene/values.h"

#include <stdlib.h>

/* Leaves over a second for the write itself, of the two that are promised. */
enum { WRITE_INTERVAL_MS = 750 };

typedef struct {
    tracked_document tracked;
    recovery_file file; /* only the queue's tasks touch it */
    int32_t step;       /* as last sent to be written */
} tracked_file;

typedef enum { WRITE_WORK, REMOVE_WORK, RELEASE_WORK } file_step;

typedef struct {
    task task;
    autosave *saver;
    file_step step;
    tracked_file *record; /* owned, and out of the list, unless it is being written */
    scene work;
    scene_file original;
    bool written;
} autosave_task;

static bool run(task *t) {
    autosave_task *job = (autosave_task *)t;
    recovery_file *file = &job->record->file;
    switch (job->step) {
    case WRITE_WORK:
        job->written = recovery_file_write(file, &job->work, &job->original, &t->error);
        break;
    case REMOVE_WORK: recovery_file_remove(file); break;
    case RELEASE_WORK: recovery_file_release(file); break;
    }
    return true;
}

static void finish(task *t) {
    autosave_task *job = (autosave_task *)t;
    if (job->step == WRITE_WORK)
        tracker_written(&job->saver->tracker, &job->record->tracked,
                        job->written ? NULL : &t->error);
    else
        free(job->record);
    if (job->step == RELEASE_WORK)
        recent_menu_refresh(job->saver->recent);
}

static void clear(task *t) {
    scene_free(&((autosave_task *)t)->work);
}

/* `work` is for a write, and is copied. False when out of memory. */
static bool start(autosave *saver, file_step step, tracked_document *tracked, const scene *work) {
    static const task_kind kind = {.run = run, .finish = finish, .clear = clear};
    autosave_task job = {.saver = saver,
                         .step = step,
                         .record = (tracked_file *)tracked,
                         .original = tracked->original};
    if (work && !scene_copy(&job.work, work))
        return false;
    task *made = task_create(&kind, saver->tracker.app, &job.task, sizeof job);
    task_queue_add(&saver->queue, made);
    return made != NULL;
}

static bool write_file(work_tracker *tracker, tracked_document *tracked, document_state state) {
    autosave *saver = (autosave *)tracker;
    saver->next_write = clock_milliseconds() + WRITE_INTERVAL_MS;
    const scene work = work_to_keep(tracker->app, state);
    ((tracked_file *)tracked)->step = work.figure.step;
    return start(saver, WRITE_WORK, tracked, &work);
}

static bool close_file(work_tracker *tracker, tracked_document *tracked, bool stays) {
    return start((autosave *)tracker, stays ? RELEASE_WORK : REMOVE_WORK, tracked, NULL);
}

autosave autosave_for(app *a, recent_menu *recent) {
    static const work_store files = {sizeof(tracked_file), write_file, close_file};
    return (autosave){.tracker = {.app = a, .store = &files}, .recent = recent};
}

void autosave_update(autosave *saver) {
    task_queue_poll(&saver->queue);
    const bool is_early = saver->queue.first || clock_milliseconds() < saver->next_write;
    saver->behind = tracker_update(&saver->tracker, is_early ? PACE_GATHER : PACE_NOW);
}

int autosave_wait(const autosave *saver) {
    if (saver->queue.first)
        return TASK_POLL_MS;
    return saver->behind ? (int)fmax(0, (double)(saver->next_write - clock_milliseconds()))
                         : WAIT_FOREVER;
}

void autosave_adopt(autosave *saver, recovery_file *restored) {
    tracked_file *record = (tracked_file *)tracker_adopt(&saver->tracker);
    if (!record)
        return;
    record->file = *restored;
    *restored = (recovery_file){0};
}

/* Stepping is no edit, so the step on show is brought up to date only at the end. */
static void mark_new_step(autosave *saver) {
    const app *a = saver->tracker.app;
    for (tracked_document *each = saver->tracker.documents; each; each = each->next)
        if (each->id == app_document(a, 0).id)
            each->needs_retry |= ((tracked_file *)each)->step != app_scene_to_save(a).figure.step;
}

bool autosave_flush(autosave *saver, problem *error) {
    task_queue_drain(&saver->queue);
    mark_new_step(saver);
    saver->behind = tracker_update(&saver->tracker, PACE_RETRY);
    task_queue_drain(&saver->queue);
    if (tracker_has_kept_all(&saver->tracker))
        return true;
    *error = saver->tracker.failure;
    return false;
}

void autosave_close(autosave *saver) {
    task_queue_drain(&saver->queue);
    while (saver->tracker.documents) {
        tracked_file *closed = (tracked_file *)saver->tracker.documents;
        saver->tracker.documents = closed->tracked.next;
        recovery_file_release(&closed->file);
        free(closed);
    }
}
