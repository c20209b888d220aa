#include "window/file_actions.h"

#include "export/scene_file.h"
#include "export/style_files.h"
#include "os/clipboard.h"
#include "os/dialog.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "window/picture_task.h"
#include "window/preferences.h"
#include "window/program_tasks.h"
#include "window/scene_tasks.h"

#include <stdlib.h>

enum { DIALOG_POLL_MS = 50 };

/* Tasks that must keep their order share a queue, and the queues run side by side. */
enum { SCENES, RECORDINGS, STILLS, SETTINGS, DIALOGS, QUEUE_COUNT };

struct file_actions {
    app *app;
    const font_set *fonts;
    task_queue queues[QUEUE_COUNT];
    task_queue *on_card; /* or NULL */
    scene_store store;
    own_program own;
    buffer held_keys; /* of event */
    bool quit;
};

typedef struct {
    task task;
    file_actions *files;
    dialog_kind kind;
    scene_key key; /* that a style or a sprite is for */
    language in;
    file_path path; /* the document's file, and then the user's choice */
    task *picture;  /* as it was when its dialog opened */
} dialog_task;

file_actions *file_actions_create(app *a, const font_set *fonts, const char *out_dir) {
    file_actions *files = malloc(sizeof *files);
    if (!files)
        return NULL;
    *files = (file_actions){a, fonts,
                            .store = {a, out_dir,
                                      .recent = {.app = a, .queue = &files->queues[SETTINGS]},
                                      .saver = autosave_for(a, &files->store.recent)},
                            .own = {.app = a}};
    recent_menu_add(&files->store.recent, app_document(a, 0).file->path);
    return files;
}

static void start(file_actions *files, int queue, task *made) {
    task_queue_add(&files->queues[queue], made);
}

void file_actions_open(file_actions *files, const char *path, int dropped) {
    start(files, SCENES, open_task_for_file(&files->store, path, dropped));
}

/* Large enough for every test line, with a chase that shows the usual mistakes. */
bool set_up_for_trying(scene *first, problem *error) {
    return key_set(first, KEY_SIZE, "12x10", FROM_FLAG, error) &&
           key_set(first, KEY_START, "0,2", FROM_FLAG, error) &&
           key_set(first, KEY_END, "7,5", FROM_FLAG, error) &&
           key_set(first, KEY_STEP, "last", FROM_FLAG, error);
}

/* The first screen's line is longer than most learners' boards, so it gives way to that of `try`.
 */
static void leave_first_board(app *a) {
    const document_state shown = app_document(a, 0);
    scene first = scene_defaults();
    scene small = scene_defaults();
    problem error;
    if (!*shown.file->path && !shown.unsaved && scene_finish(&first, NULL, &error) &&
        scene_chases_equal(&first, shown.scene) &&
        !(set_up_for_trying(&small, &error) && scene_finish(&small, NULL, &error) &&
          app_open(a, &(opened_scene){.scene = &small}, &error)))
        app_warn(a, "notice.no-memory");
    scene_free(&first);
    scene_free(&small);
}

void file_actions_try(file_actions *files, const char *const *words) {
    own_program_choose(&files->own, words);
}

void file_actions_paste(file_actions *files, const char *text) {
    box field;
    if (!app_text_area(files->app, &field)) {
        start(files, SCENES, open_task_for_text(&files->store, text));
        return;
    }
    buffer copied = {0};
    if (!text)
        clipboard_get_text(&copied);
    app_handle(files->app, (event){.kind = EVENT_TEXT, .text = text ? text : buffer_text(&copied)});
    buffer_free(&copied);
}

static void start_picture(file_actions *files, task *picture) {
    start(files, picture && picture->kind->is_recording ? RECORDINGS : STILLS, picture);
}

static void capture(file_actions *files, request_kind wanted) {
    if ((wanted == REQUEST_GIF || wanted == REQUEST_FRAMES) &&
        task_queue_current(&files->queues[RECORDINGS]))
        app_warn(files->app, "notice.busy");
    else
        start_picture(files,
                      picture_task_create(files->app, wanted, files->fonts, files->store.out_dir));
}

/* Beside the document's file and with its name, but never that of a board which would be lost. */
static file_path suggestion(dialog_kind kind, const char *source) {
    if (!dialog_saves(kind))
        return path_folder(source);
    const file_path stem = path_stem(source);
    const char *ending = kind == DIALOG_SAVE_SCENE   ? ".scene"
                         : kind == DIALOG_SAVE_STYLE ? ".style"
                                                     : EXPORT_ENDINGS[EXPORT_PNG];
    const file_path usual = path_of("%s%s", stem.text, ending);
    const bool is_board = kind == DIALOG_SAVE_PICTURE && files_are_same(usual.text, source) &&
                          !scene_file_is_own_picture(source);
    return is_board ? path_of("%s-chase%s", stem.text, ending) : usual;
}

static bool run_dialog(task *t) {
    dialog_task *job = (dialog_task *)t;
    job->path = suggestion(job->kind, job->path.text);
    return dialog_ask(job->kind, job->in, &job->path, &t->cancelled, &t->error);
}

/* These files are small, so they are read at once, and no edit can come between. */
static void take_look(app *a, scene_key key, const char *path) {
    const scene shown = app_scene(a);
    figure_settings changed = figure_settings_copy(&shown.figure);
    problem error;
    if (style_files_choose(&changed, key, path, &error))
        app_set_figure(a, &changed);
    else
        app_warn_of(a, "notice.not-opened", &error);
    figure_settings_free(&changed);
}

static void finish_dialog(task *t) {
    dialog_task *job = (dialog_task *)t;
    if (!*job->path.text || t->cancelled)
        return;
    switch (job->kind) {
    case DIALOG_OPEN: file_actions_open(job->files, job->path.text, 1); break;
    case DIALOG_PROGRAM:
        leave_first_board(t->app);
        file_actions_try(job->files, (const char *const[]){job->path.text, NULL});
        break;
    case DIALOG_STYLE:
    case DIALOG_SPRITE: take_look(t->app, job->key, job->path.text); break;
    case DIALOG_SAVE_STYLE:
        start(job->files, SCENES, save_task_for_style(t->app, job->path.text));
        break;
    case DIALOG_SAVE_SCENE:
        start(job->files, SCENES, save_task_for_file(&job->files->store, job->path.text));
        break;
    case DIALOG_SAVE_PICTURE:
        picture_task_choose_file(job->picture, job->path.text);
        start_picture(job->files, job->picture);
        job->picture = NULL;
        break;
    }
}

static void clear_dialog(task *t) {
    task_free(((dialog_task *)t)->picture);
}

static void ask_for(file_actions *files, dialog_kind kind, scene_key key) {
    static const task_kind asking = {.run = run_dialog,
                                     .finish = finish_dialog,
                                     .clear = clear_dialog,
                                     .failure = "notice.no-dialog"};
    app *a = files->app;
    if (files->queues[DIALOGS].first) {
        app_warn(a, "notice.dialog-open");
        return;
    }
    const char *source = app_document(a, 0).file->path;
    dialog_task job = {.files = files, .kind = kind, .key = key, .in = app_language(a)};
    job.path = path_absolute(*source ? source : path_in(files->store.out_dir, "tilechase").text);
    const scene shown = app_scene(a);
    if ((kind == DIALOG_STYLE || kind == DIALOG_SAVE_STYLE) && *shown.figure.style.file)
        job.path = path_of("%s", shown.figure.style.file);
    if (kind == DIALOG_SAVE_PICTURE) {
        job.picture = picture_task_create(a, REQUEST_PICTURE_AS, files->fonts, NULL);
        job.task.lacks_memory = !job.picture;
    }
    start(files, DIALOGS, task_create(&asking, a, &job.task, sizeof job));
}

static void ask(file_actions *files, dialog_kind kind) {
    ask_for(files, kind, KEY_STYLE);
}

static bool is_opening(const file_actions *files) {
    for (const task *t = files->queues[SCENES].first; t; t = t->next)
        if (is_open_task(t) && !t->cancelled)
            return true;
    return false;
}

/* Saves that are in the same queue go on. */
static void cancel_opening(file_actions *files) {
    for (task *t = files->queues[SCENES].first; t; t = t->next)
        if (is_open_task(t))
            t->cancelled = true;
    buffer_clear(&files->held_keys);
}

static void cancel(file_actions *files, task_queue *queue) {
    if (queue == &files->queues[SCENES] && is_opening(files)) {
        cancel_opening(files);
        app_tell(files->app, "notice.open-cancelled", "");
    } else if (queue && task_queue_current(queue)) {
        task_queue_cancel(queue);
        app_tell(files->app, "notice.cancelled", "");
    }
}

static void serve(file_actions *files, request wanted) {
    app *a = files->app;
    switch (wanted.kind) {
    case REQUEST_NONE:
    case REQUEST_COPY_LINK: break; /* which only a web page offers */
    case REQUEST_QUIT: files->quit = true; break;
    case REQUEST_PNG:
    case REQUEST_WINDOW_PNG:
    case REQUEST_SVG:
    case REQUEST_GIF:
    case REQUEST_FRAMES:
    case REQUEST_COPY_PICTURE: capture(files, wanted.kind); break;
    case REQUEST_PICTURE_AS: ask(files, DIALOG_SAVE_PICTURE); break;
    case REQUEST_CANCEL: cancel(files, files->on_card); break;
    case REQUEST_OPEN: ask(files, DIALOG_OPEN); break;
    case REQUEST_CHOOSE_STYLE: ask(files, DIALOG_STYLE); break;
    case REQUEST_SAVE_STYLE: ask(files, DIALOG_SAVE_STYLE); break;
    case REQUEST_CHOOSE_SPRITE:
        ask_for(files, DIALOG_SPRITE, (scene_key)(KEY_PREDATOR_SPRITE + wanted.value));
        break;
    case REQUEST_CHOOSE_PROGRAM: ask(files, DIALOG_PROGRAM); break;
    case REQUEST_WRITE_STARTER:
        start(files, SCENES,
              starter_task_create(&files->own, (code_language)wanted.value, files->store.out_dir));
        break;
    case REQUEST_OPEN_RECENT:
        if (wanted.value < files->store.recent.count)
            file_actions_open(files, files->store.recent.paths[wanted.value].text, 1);
        break;
    case REQUEST_DISCARD_WORK: recent_menu_discard(&files->store.recent, wanted.value); break;
    case REQUEST_OPEN_WITH_WALLS:
        start(files, SCENES, open_task_with_walls(&files->store, wanted.text));
        break;
    case REQUEST_SAVE: start(files, SCENES, save_task_for_file(&files->store, "")); break;
    case REQUEST_SAVE_AS: ask(files, DIALOG_SAVE_SCENE); break;
    case REQUEST_COPY_SCENE: start(files, SCENES, save_task_for_clipboard(a)); break;
    case REQUEST_COPY_TEXT:
        if (!clipboard_set_text(wanted.text))
            app_warn(a, "notice.text-not-copied");
        else
            app_text_copied(a, wanted.value);
        break;
    case REQUEST_PASTE: file_actions_paste(files, NULL); break;
    case REQUEST_RESTORE:
        file_actions_open(files, files->store.recent.offered.text, 1);
        recent_menu_withdraw_offer(&files->store.recent);
        break;
    case REQUEST_DECLINE_RESTORE: recent_menu_decline_offer(&files->store.recent); break;
    case REQUEST_REMEMBER_PROGRESS: start(files, SETTINGS, remember_task_create(a, wanted)); break;
    case REQUEST_REMEMBER_WELCOME:
    case REQUEST_REMEMBER_ARITHMETIC:
    case REQUEST_REMEMBER_THEME:
    case REQUEST_REMEMBER_LANGUAGE:
        start(files, SETTINGS, remember_task_create(a, wanted));
        recent_menu_refresh(&files->store.recent); /* its entries are in the window's language */
        break;
    }
}

static void serve_requests(file_actions *files) {
    for (request wanted; (wanted = app_take_request(files->app)).kind != REQUEST_NONE;)
        serve(files, wanted);
}

/* Until a task has its card the app knows nothing of it, and would let Esc pass. */
static task_queue *stopped_by_escape(file_actions *files) {
    if (is_opening(files))
        return &files->queues[SCENES];
    task_queue *recordings = &files->queues[RECORDINGS];
    return !files->on_card && task_queue_current(recordings) ? recordings : NULL;
}

void file_actions_handle(file_actions *files, event input) {
    const bool is_key = input.kind == EVENT_KEY || input.kind == EVENT_KEY_UP;
    task_queue *stopped =
        input.kind == EVENT_KEY && input.code == CODE_ESCAPE ? stopped_by_escape(files) : NULL;
    if (stopped) {
        cancel(files, stopped);
    } else if (is_key && is_opening(files)) {
        buffer_add(&files->held_keys, &input, sizeof input);
    } else {
        app_handle(files->app, input);
        serve_requests(files);
    }
}

/* One of the keys may open another scene, and then the rest are held again. */
static void release_keys(file_actions *files) {
    buffer held = files->held_keys;
    files->held_keys = (buffer){0};
    const event *keys = (const void *)held.bytes;
    for (size_t i = 0; i < held.size / sizeof *keys; i++)
        file_actions_handle(files, keys[i]);
    buffer_free(&held);
}

void file_actions_refresh(file_actions *files) {
    progress_file_follow(files->store.app);
    if (!files->queues[SETTINGS].first)
        recent_menu_refresh(&files->store.recent);
}

void file_actions_update(file_actions *files) {
    serve_requests(files);
    /* Before an open can push a document out of the history, and again for what the tasks did. */
    autosave_update(&files->store.saver);
    for (int i = 0; i < QUEUE_COUNT; i++)
        task_queue_poll(&files->queues[i]);
    if (!is_opening(files))
        release_keys(files);
    own_program_update(&files->own);
    serve_requests(files);
    autosave_update(&files->store.saver);
    const bool had_card = files->on_card != NULL;
    files->on_card = NULL;
    for (int i = 0; i < QUEUE_COUNT && !files->on_card; i++)
        if (task_queue_show_card(&files->queues[i]))
            files->on_card = &files->queues[i];
    if (had_card && !files->on_card)
        app_show_task(files->app, NULL, 0);
}

int file_actions_wait(const file_actions *files) {
    for (int i = 0; i < QUEUE_COUNT; i++)
        if (files->queues[i].first && i != DIALOGS)
            return TASK_POLL_MS;
    const int wait = autosave_wait(&files->store.saver);
    const int poll = files->own.queue.first         ? TASK_POLL_MS
                     : files->queues[DIALOGS].first ? DIALOG_POLL_MS
                     : files->own.words             ? WATCH_MS
                                                    : wait;
    return wait == WAIT_FOREVER || poll < wait ? poll : wait;
}

bool file_actions_are_idle(const file_actions *files) {
    for (int i = 0; i < QUEUE_COUNT; i++)
        if (files->queues[i].first)
            return false;
    return !files->own.queue.first && autosave_wait(&files->store.saver) == WAIT_FOREVER;
}

bool file_actions_quit_asked(const file_actions *files) {
    return files->quit;
}

void file_actions_stop(file_actions *files) {
    problem tried_again_on_closing;
    app_handle(files->app, (event){.kind = EVENT_BLUR}); /* ends a stroke or a drag */
    serve_requests(files);
    cancel_opening(files);
    task_queue_cancel(&files->queues[RECORDINGS]);
    task_queue_cancel(&files->queues[DIALOGS]);
    (void)autosave_flush(&files->store.saver, &tried_again_on_closing);
    task_queue_drain(&files->queues[DIALOGS]);
    task_queue_drain(&files->queues[RECORDINGS]);
}

/* A save that lands here makes its recovery file needless, so autosave has the last turn. */
bool file_actions_close(file_actions *files, problem *error) {
    for (int i = 0; i < QUEUE_COUNT; i++)
        task_queue_drain(&files->queues[i]);
    own_program_close(&files->own);
    const bool written = autosave_flush(&files->store.saver, error);
    autosave_close(&files->store.saver);
    task_queue_drain(&files->queues[SETTINGS]);
    buffer_free(&files->store.undecided.bytes);
    buffer_free(&files->held_keys);
    free(files);
    if (!written)
        problem_prefix(error, "problem.work-not-kept");
    return written;
}
