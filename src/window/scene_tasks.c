#include "window/scene_tasks.h"

#include "app/model/tryout.h"
#include "export/scene_file.h"
#include "export/style_files.h"
#include "formats/native/load.h"
#include "formats/scene_text.h"
#include "os/clipboard.h"
#include "scene/finish.h"
#include "scene/keys.h"

#include <string.h>

typedef struct {
    task task;
    scene_store *store;
    bool pastes, pastes_text_by_tool, is_read;
    open_source input;
    buffer walls;
    phrase clipboard_name;
    load_options options;
    scene opened;
    scene_file source;
    recovery_file restored;
} open_task;

static void begin_open(task *t) {
    open_task *job = (open_task *)t;
    job->pastes_text_by_tool = job->pastes && clipboard_has_text_tool();
    if (job->pastes && !job->pastes_text_by_tool)
        clipboard_get_text(&job->input.bytes);
}

static bool read_scene(open_task *job, uint64_t *digest, problem *error) {
    return scene_file_load(&job->opened, job->input.path.text, &job->options, digest, error) &&
           style_files_read(&job->opened, job->input.path.text, error) &&
           scene_finish(&job->opened, job->input.path.text, error);
}

/* A damaged file stays, but would otherwise be offered at every launch. */
static bool restore(open_task *job, problem *error) {
    if (!recovery_file_claim(&job->restored, job->input.path.text, &job->source, error))
        return false;
    if (read_scene(job, &(uint64_t){0}, error))
        return true;
    recovery_file_decline(job->input.path.text);
    return false;
}

/* A pipe or a terminal might never end, and quitting waits for the task. */
static bool read_file(open_task *job, problem *error) {
    job->input.path = path_absolute(job->input.path.text);
    if (file_kind(job->input.path.text) == ENTRY_SPECIAL)
        return fail(error, "problem.read-not-regular", job->input.path.text);
    if (recovery_file_is(job->input.path.text))
        return restore(job, error);
    memcpy(job->source.path, job->input.path.text, PATH_SIZE);
    return read_scene(job, &job->source.digest, error);
}

static bool read_input(open_task *job) {
    task *t = &job->task;
    if (job->pastes && !job->input.bytes.size && !job->input.bytes.failed &&
        !clipboard_paste(&job->input.bytes, job->pastes_text_by_tool, &t->cancelled, &t->error))
        return false;
    if (job->input.bytes.failed || job->walls.failed)
        return out_of_memory(&t->error);
    const char *bytes = buffer_text(&job->input.bytes);
    const char *name = job->clipboard_name.text;
    if (!job->input.files)
        job->input.files = file_uri_list(bytes, &job->input.path);
    if (job->input.files)
        return read_file(job, &t->error);
    if (!load_with(&job->opened, bytes, job->input.bytes.size, name, &job->options, &t->error) ||
        !scene_finish(&job->opened, name, &t->error))
        return false;
    mark_pasted_steps(&job->opened, &job->options);
    return true;
}

static bool run_open(task *t) {
    open_task *job = (open_task *)t;
    job->is_read = read_input(job);
    return job->is_read || (job->options.question.count > 0 && !job->options.walls);
}

static file_path shown_name(const open_task *job) {
    return job->input.files ? path_for_message(job->input.path.text)
                            : path_of("%s", job->clipboard_name.text);
}

static void announce(const open_task *job, app *a) {
    const file_path name = shown_name(job);
    if (job->restored.lock)
        app_tell(a, "notice.restored", "");
    else if (*job->options.note.text)
        app_tell_opened(a, name.text, &job->options.note);
    else
        app_tell(a, job->input.files > 1 ? "notice.opened-first" : "notice.opened", name.text);
}

static void show(open_task *job) {
    task *t = &job->task;
    recent_menu *recent = &job->store->recent;
    const bool restoring = job->restored.lock != NULL;
    const opened_scene opened = {.scene = &job->opened, .file = job->source, .unsaved = restoring};
    if (!app_open(t->app, &opened, &t->error)) {
        app_warn_of(t->app, t->kind->failure, &t->error);
        return;
    }
    if (!app_has_warning(t->app))
        announce(job, t->app);
    if (restoring) {
        if (strcmp(recent->offered.text, job->input.path.text) == 0)
            recent_menu_withdraw_offer(recent);
        autosave_adopt(&job->store->saver, &job->restored);
        recent_menu_refresh(recent);
    } else if (job->input.files) {
        recent_menu_add(recent, job->input.path.text);
    }
}

static void ask_for_walls(open_task *job) {
    app_ask_walls(job->task.app, path_name(shown_name(job).text), &job->options.question);
    buffer_free(&job->store->undecided.bytes);
    job->store->undecided = job->input;
    job->input.bytes = (buffer){0};
}

static void finish_open(task *t) {
    open_task *job = (open_task *)t;
    if (!t->cancelled)
        (job->is_read ? show : ask_for_walls)(job);
}

static void clear_open(task *t) {
    open_task *job = (open_task *)t;
    recovery_file_release(&job->restored);
    scene_free(&job->opened);
    buffer_free(&job->walls);
    buffer_free(&job->input.bytes);
}

static const task_kind OPENING = {
    begin_open, run_open, finish_open, clear_open, "task.opening", "notice.not-opened", false};

static task *create_open(scene_store *store, open_task *job) {
    job->store = store;
    job->clipboard_name = phrase_of("%s", tr(app_language(store->app), "notice.clipboard"));
    job->options.has_no_flags = true;
    job->opened = scene_defaults();
    return task_create(&OPENING, store->app, &job->task, sizeof *job);
}

task *open_task_for_file(scene_store *store, const char *path, int files) {
    return create_open(store, &(open_task){.input = {.path = path_of("%s", path), .files = files}});
}

task *open_task_for_text(scene_store *store, const char *text) {
    open_task job = {.pastes = !text};
    if (text)
        buffer_puts(&job.input.bytes, text);
    return create_open(store, &job);
}

task *open_task_with_walls(scene_store *store, const char *walls) {
    open_task job = {.input = store->undecided};
    store->undecided = (open_source){0};
    buffer_puts(&job.walls, walls);
    job.options.walls = buffer_text(&job.walls);
    return create_open(store, &job);
}

bool is_open_task(const task *t) {
    return t->kind == &OPENING;
}

typedef struct {
    task task;
    scene saved;
    /* For a file. */
    scene_store *store;
    int document;
    scene_file source;
    file_path chosen;
    save_result result;
    /* For the clipboard. */
    buffer text;
    bool copied_by_tool;
} save_task;

/* An earlier save in the queue may have given the document another file or digest. */
static void refresh_source(task *t) {
    save_task *job = (save_task *)t;
    for (int i = 0; i < app_document_count(t->app); i++) {
        const document_state state = app_document(t->app, i);
        if (state.id == job->document)
            job->source = *state.file;
    }
}

static bool run_save(task *t) {
    save_task *job = (save_task *)t;
    const save_target to = {job->source.path, job->source.digest, job->chosen.text,
                            job->store->out_dir};
    return scene_file_save(&job->saved, to, &t->cancelled, &job->result, &t->error);
}

static void finish_save(task *t) {
    const save_task *job = (save_task *)t;
    scene_file file = {.digest = job->result.digest};
    memcpy(file.path, job->result.path.text, PATH_SIZE);
    app_mark_saved(t->app, job->document, &file, &job->saved);
    recent_menu_add(&job->store->recent, file.path);
    if (job->result.conflict)
        app_notify(t->app, false,
                   tr(app_language(t->app), "notice.saved-beside",
                      path_name(path_for_message(job->source.path).text),
                      path_for_message(file.path).text));
    else
        notice_file(t->app, "notice.saved", file.path);
}

static bool run_copy(task *t) {
    save_task *job = (save_task *)t;
    scene_write(&job->saved, &job->text);
    if (job->text.failed)
        return out_of_memory(&t->error);
    return !t->cancelled &&
           clipboard_copy_long_text(&job->text, &job->copied_by_tool, &t->cancelled, &t->error);
}

static void finish_copy(task *t) {
    const save_task *job = (save_task *)t;
    if (job->copied_by_tool || clipboard_set_text(job->text.bytes))
        app_tell(t->app, "notice.copied", "");
    else
        app_warn(t->app, "notice.not-copied");
}

static void clear_save(task *t) {
    scene_free(&((save_task *)t)->saved);
    buffer_free(&((save_task *)t)->text);
}

static task *create_save(const task_kind *kind, app *a, save_task *job) {
    const scene shown = app_scene_to_save(a);
    job->task.lacks_memory = !scene_copy(&job->saved, &shown);
    return task_create(kind, a, &job->task, sizeof *job);
}

task *save_task_for_file(scene_store *store, const char *chosen) {
    static const task_kind saving = {refresh_source, run_save,           finish_save, clear_save,
                                     "task.saving",  "notice.not-saved", false};
    const document_state state = app_document(store->app, 0);
    save_task job = {.store = store,
                     .document = state.id,
                     .source = *state.file,
                     .chosen = path_of("%s", chosen)};
    return create_save(&saving, store->app, &job);
}

static bool run_save_style(task *t) {
    save_task *job = (save_task *)t;
    return style_file_save(&job->saved, job->chosen.text, &job->result.path, &t->error);
}

/* The scene then refers to it, unless its look has changed meanwhile. */
static void finish_save_style(task *t) {
    save_task *job = (save_task *)t;
    const scene shown = app_scene(t->app);
    if (scene_equals(&shown, &job->saved) &&
        style_files_choose(&job->saved.figure, KEY_STYLE, job->result.path.text, &t->error))
        app_set_figure(t->app, &job->saved.figure);
    notice_file(t->app, "notice.saved", job->result.path.text);
}

task *save_task_for_style(app *a, const char *chosen) {
    static const task_kind saving = {NULL,       run_save_style, finish_save_style,
                                     clear_save, "task.saving",  "notice.not-saved",
                                     false};
    const scene shown = app_scene(a);
    save_task job = {.chosen = path_of("%s", chosen)};
    job.task.lacks_memory = !scene_copy(&job.saved, &shown);
    return task_create(&saving, a, &job.task, sizeof job);
}

task *save_task_for_clipboard(app *a) {
    static const task_kind copying = {
        NULL, run_copy, finish_copy, clear_save, "task.copying", "notice.copy-failed", false};
    return create_save(&copying, a, &(save_task){0});
}
