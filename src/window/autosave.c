#include "window/autosave.h"

#include "window/notices.h"

/* Leaves over a second for the write itself, of the two that are promised. */
enum { WRITE_INTERVAL_MS = 750 };

struct tracked_document {
    int id;
    uint64_t version; /* this and `original` are as last sent to be written */
    scene_file original;
    bool failed;
    recovery_file file; /* only the queue's tasks touch it */
    tracked_document *next;
};

typedef struct {
    task task;
    autosave *keeper;
    tracked_document *document;
    scene work;
    scene_file original;
} write_task;

typedef struct {
    task task;
    autosave *keeper;
    tracked_document *document; /* owned, and no longer in the list */
    bool remove;
} untrack_task;

static void report_failure(autosave *keeper, const problem *error) {
    if (!keeper->failing)
        notice_failed(keeper->app, "notice.not-kept", error);
    keeper->failing = true;
    keeper->failure = *error;
}

static void report_no_memory(autosave *keeper) {
    problem error;
    (void)out_of_memory(&error);
    report_failure(keeper, &error);
}

static bool run_write(task *t) {
    write_task *job = (write_task *)t;
    return recovery_file_write(&job->document->file, &job->work, &job->original, &t->error);
}

static void finish_write(task *t) {
    write_task *job = (write_task *)t;
    job->document->failed = !t->succeeded;
    if (t->succeeded)
        job->keeper->failing = false;
    else
        report_failure(job->keeper, &t->error);
    scene_free(&job->work);
    free(job);
}

static void start_write(autosave *keeper, tracked_document *document, document_state state) {
    static const task_steps steps = {.run = run_write, .finish = finish_write};
    document->version = state.version;
    document->original = *state.file;
    write_task *job = task_create(sizeof *job, &steps, NULL);
    if (!job || !scene_copy(&job->work, state.scene)) {
        free(job);
        document->failed = true;
        report_no_memory(keeper);
        return;
    }
    /* An edit may have left the step past the chase's end, and such a file would not open. */
    job->work.figure.step = job->work.figure.expanded = AUTOMATIC;
    job->keeper = keeper;
    job->document = document;
    job->original = *state.file;
    keeper->next_write = SDL_GetTicks64() + WRITE_INTERVAL_MS;
    task_queue_add(&keeper->queue, &job->task);
}

static bool run_untrack(task *t) {
    const untrack_task *job = (untrack_task *)t;
    if (job->remove)
        recovery_file_remove(&job->document->file);
    else
        recovery_file_release(&job->document->file);
    return true;
}

static void finish_untrack(task *t) {
    untrack_task *job = (untrack_task *)t;
    if (!job->remove)
        recent_menu_refresh(job->keeper->recent);
    free(job->document);
    free(job);
}

/* Takes `*link` out of the list. Out of memory it stays, for the next update to try again. */
static bool untrack(autosave *keeper, tracked_document **link, bool remove) {
    static const task_steps steps = {.run = run_untrack, .finish = finish_untrack};
    untrack_task *job = task_create(sizeof *job, &steps, NULL);
    if (!job)
        return false;
    job->keeper = keeper;
    job->document = *link;
    job->remove = remove;
    *link = (*link)->next;
    task_queue_add(&keeper->queue, &job->task);
    return true;
}

static tracked_document *track(autosave *keeper, document_state state) {
    tracked_document *made = malloc(sizeof *made);
    if (!made) {
        report_no_memory(keeper);
        return NULL;
    }
    *made = (tracked_document){state.id, state.version,     *state.file,
                               false,    {.lock = NO_LOCK}, keeper->documents};
    keeper->documents = made;
    return made;
}

/* The link that points to the document, or else the NULL at the end of the list. */
static tracked_document **find(autosave *keeper, int id) {
    tracked_document **link = &keeper->documents;
    while (*link && (*link)->id != id)
        link = &(*link)->next;
    return link;
}

static bool is_current(const tracked_document *document, document_state state) {
    return document->version == state.version && document->original.digest == state.file->digest &&
           strcmp(document->original.path, state.file->path) == 0;
}

static void update_document(autosave *keeper, document_state state, bool may_wait) {
    tracked_document **link = find(keeper, state.id);
    if (!state.unsaved && *link)
        untrack(keeper, link, true);
    if (!state.unsaved || (*link && is_current(*link, state)))
        return;
    if (may_wait && (keeper->queue.first || SDL_GetTicks64() < keeper->next_write)) {
        keeper->behind = true;
        return;
    }
    tracked_document *document = *link ? *link : track(keeper, state);
    if (document)
        start_write(keeper, document, state);
}

static bool is_open(const app *a, int id) {
    for (int i = 0; i < app_document_count(a); i++)
        if (app_document(a, i).id == id)
            return true;
    return false;
}

/* Work that undo can no longer reach stays on disk, and joins the recent list. */
static void release_closed(autosave *keeper) {
    for (tracked_document **link = &keeper->documents; *link;)
        if (is_open(keeper->app, (*link)->id) || !untrack(keeper, link, false))
            link = &(*link)->next;
}

/* Only the document on show is being edited, and any other may be about to leave the history. */
static void update_all(autosave *keeper, bool may_wait) {
    keeper->behind = false;
    const int count = app_document_count(keeper->app);
    for (int i = 0; i < count; i++)
        update_document(keeper, app_document(keeper->app, i), may_wait && i == 0);
    release_closed(keeper);
}

void autosave_update(autosave *keeper) {
    task_queue_poll(&keeper->queue);
    update_all(keeper, true);
}

int autosave_wait(const autosave *keeper) {
    if (keeper->queue.first)
        return TASK_POLL_MS;
    const uint64_t now = SDL_GetTicks64();
    if (keeper->behind)
        return keeper->next_write > now ? (int)(keeper->next_write - now) : 0;
    return WAIT_FOREVER;
}

void autosave_adopt(autosave *keeper, recovery_file *restored) {
    tracked_document *document = track(keeper, app_document(keeper->app, 0));
    if (!document)
        return;
    document->file = *restored;
    *restored = (recovery_file){.lock = NO_LOCK};
}

static void retry_failed(autosave *keeper) {
    for (int i = 0; i < app_document_count(keeper->app); i++) {
        const document_state state = app_document(keeper->app, i);
        tracked_document *document = *find(keeper, state.id);
        if (document && document->failed)
            start_write(keeper, document, state);
    }
}

bool autosave_flush(autosave *keeper, problem *error) {
    update_all(keeper, false);
    task_queue_drain(&keeper->queue);
    retry_failed(keeper);
    task_queue_drain(&keeper->queue);
    for (const tracked_document *document = keeper->documents; document; document = document->next)
        if (document->failed) {
            *error = keeper->failure;
            return false;
        }
    return true;
}

void autosave_close(autosave *keeper) {
    task_queue_drain(&keeper->queue);
    while (keeper->documents) {
        tracked_document *closed = keeper->documents;
        keeper->documents = closed->next;
        recovery_file_release(&closed->file);
        free(closed);
    }
}
