#include "window/file_actions.h"

#include "export/load.h"
#include "export/scene_file.h"
#include "lesson/lessons.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "window/file_uri.h"

#include <string.h>

static void report(desk *d, bool done, const char *key, const char *detail) {
    app_notify(d->app, !done, tr(app_language(d->app), key, detail));
}

static void report_picture(desk *d, bool saved, const char *name, const problem *error) {
    report(d, saved, saved ? "notice.saved-picture" : "notice.not-saved",
           saved ? name : problem_text(error, app_language(d->app)));
}

static export_job *start_job(desk *d, export_format format, problem *error) {
    scene shown = app_scene(d->app);
    if (format == EXPORT_GIF)
        shown.figure.step = AUTOMATIC;
    return export_start(&shown.figure, app_simulation(d->app), app_plan(d->app), d->fonts, format,
                        (destination){.folder = d->out_dir}, error);
}

static void save_still(desk *d, export_format format) {
    problem error;
    export_job *job = start_job(d, format, &error);
    bool well = job != NULL;
    while (well && export_progress(job) < 1)
        well = export_advance(job, &error);
    report_picture(d, well, well ? export_name(job) : "", &error);
    export_free(job);
}

static void save_window(desk *d) {
    char name[PATH_SIZE];
    problem error;
    app_settle(d->app);
    const scene shown = app_scene(d->app);
    const bool saved = export_list(app_draw(d->app), d->fonts, &shown,
                                   (destination){.folder = d->out_dir}, name, &error);
    report_picture(d, saved, name, &error);
}

void desk_close(desk *d) {
    export_free(d->recording);
    d->recording = NULL;
    app_show_task(d->app, NULL, 0);
}

static void record(desk *d, export_format format) {
    problem error;
    if (d->recording) {
        report(d, false, "notice.busy", "");
        return;
    }
    d->recording = start_job(d, format, &error);

    if (!d->recording)
        report_picture(d, false, "", &error);
}

void desk_work(desk *d) {
    problem error;
    const bool well = export_advance(d->recording, &error);
    const double part = export_progress(d->recording);
    app_show_task(
        d->app,
        tr(app_language(d->app), "notice.recording", phrase_int((int64_t)(100 * part)).text), part);
    if (well && part < 1)
        return;
    report_picture(d, well, well ? export_name(d->recording) : "", &error);
    desk_close(d);
}

/* Step 0 is left unsaid, so that a picture of the saved scene shows the whole chase. */
static void save_scene(desk *d) {
    scene shown = app_scene(d->app);
    shown.figure.step = shown.figure.step == 0 ? AUTOMATIC : shown.figure.step;
    const document_state state = app_document(d->app, 0);
    scene_file file = {0};
    char *name = file.path;
    problem error;
    const bool saved = scene_file_save(
        &shown, (destination){*state.file->path ? state.file->path : NULL, d->out_dir}, name,
        &error);
    if (saved)
        app_mark_saved(d->app, state.id, &file, &shown);
    report(d, saved, saved ? "notice.saved" : "notice.not-saved",
           saved ? name : problem_text(&error, app_language(d->app)));
}

void desk_serve(desk *d, request wanted) {
    switch (wanted.kind) {
    case REQUEST_PNG: save_still(d, EXPORT_PNG); break;
    case REQUEST_SVG: save_still(d, EXPORT_SVG); break;
    case REQUEST_WINDOW_PNG: save_window(d); break;
    case REQUEST_GIF: record(d, EXPORT_GIF); break;
    case REQUEST_FRAMES: record(d, EXPORT_FRAMES); break;
    case REQUEST_SAVE: save_scene(d); break;
    case REQUEST_CANCEL:
        desk_close(d);
        report(d, true, "notice.cancelled", "");
        break;
    default: break;
    }
}

static bool show_loaded(desk *d, bool loaded, scene *read, const char *name, const char *path,
                        problem *error) {
    opened_scene opened = {.scene = read, .lesson = NO_LESSON};
    snprintf(opened.file.path, sizeof opened.file.path, "%s", path);
    loaded = loaded && scene_finish(read, name, error) && app_open(d->app, &opened, error);
    if (!loaded)
        report(d, false, "notice.not-opened", problem_text(error, app_language(d->app)));
    else if (!app_has_warning(d->app))
        report(d, true, "notice.opened", name);
    scene_free(read);
    return loaded;
}

void desk_open_first(desk *d, const char *path, int files) {
    problem error;
    scene opened = scene_defaults();
    if (!show_loaded(d, load_file(&opened, path, &error), &opened, path, path, &error))
        return;
    if (files > 1)
        report(d, true, "notice.opened-first", path);
}

void desk_open(desk *d, const char *path) {
    desk_open_first(d, path, 1);
}

void desk_paste(desk *d, const char *text) {
    box field;
    if (app_text_area(d->app, &field)) {
        app_handle(d->app, (event){EVENT_TEXT, .text = text});
        return;
    }
    char path[PATH_SIZE];
    const int files = file_uri_list(text, path);
    if (files > 0) {
        desk_open_first(d, path, files);
        return;
    }
    const phrase name = phrase_of("%s", tr(app_language(d->app), "notice.clipboard"));
    problem error;
    scene opened = scene_defaults();
    show_loaded(d, load_bytes(&opened, text, strlen(text), name.text, &error), &opened, name.text,
                "", &error);
}
