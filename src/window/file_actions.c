#include "window/file_actions.h"

#include "app/edit.h"
#include "app/field.h"
#include "export/load.h"
#include "export/scene_file.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "window/file_uri.h"

#include <string.h>

static void report(desk *d, bool done, const char *key, const char *detail) {
    app_notify(d->app, !done, tr(app_language(d->app), key, detail));
}

static void report_picture(desk *d, bool saved, const char *name, const problem *error) {
    report(d, saved, saved ? "notice.saved-picture" : "notice.not-saved",
           saved ? name : error->text);
}

/* The job runs its own copy of the chase, so the board stays live while it works. */
static export_job *start_job(desk *d, export_format format, problem *error) {
    scene shown = app_scene(d->app);
    if (format == EXPORT_GIF)
        shown.figure.step = AUTOMATIC;
    simulation sim = {0};
    export_job *job =
        simulation_run(&sim, &shown, error)
            ? export_start(&sim, d->fonts, format, (destination){.folder = d->out_dir}, error)
            : NULL;
    simulation_free(&sim);
    return job;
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
    d->app->recording = false;
}

static void record(desk *d, export_format format) {
    problem error;
    if (d->recording) {
        report(d, false, "notice.busy", "");
        return;
    }
    d->recording = start_job(d, format, &error);
    d->app->recording = d->recording != NULL;
    d->app->progress = 0;
    d->app->notice.until = 0;
    if (!d->recording)
        report_picture(d, false, "", &error);
}

void desk_work(desk *d) {
    problem error;
    const bool well = export_advance(d->recording, &error);
    d->app->progress = export_progress(d->recording);
    if (well && d->app->progress < 1)
        return;
    report_picture(d, well, well ? export_name(d->recording) : "", &error);
    desk_close(d);
}

void desk_remember(desk *d, const char *file) {
    snprintf(d->file, sizeof d->file, "%s", file);
    d->document = d->app->document;
}

/* Step 0 is left unsaid, so that a picture of the saved scene shows the whole chase. */
static void save_scene(desk *d) {
    scene shown = app_scene(d->app);
    shown.figure.step = shown.figure.step == 0 ? AUTOMATIC : shown.figure.step;
    const bool has_file = *d->file && d->document == d->app->document;
    char name[PATH_SIZE];
    problem error;
    const bool saved =
        scene_file_save(&shown, (destination){has_file ? d->file : NULL, d->out_dir}, name, &error);
    if (saved)
        desk_remember(d, name);
    report(d, saved, saved ? "notice.saved" : "notice.not-saved", saved ? name : error.text);
}

void desk_serve(desk *d, request wanted) {
    switch (wanted) {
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
    case REQUEST_NONE:
    case REQUEST_QUIT:
    case REQUEST_COPY:
    case REQUEST_PASTE: break;
    }
}

static bool show_loaded(desk *d, bool loaded, scene *opened, const char *name, problem *error) {
    d->app->notice.until = 0;
    loaded = loaded && scene_finish(opened, name, error) &&
             edit_open(d->app, opened, NO_LESSON, name, error);
    if (!loaded)
        report(d, false, "notice.not-opened", error->text);
    else if (!d->app->notice.until)
        report(d, true, "notice.opened", name);
    scene_free(opened);
    return loaded;
}

void desk_open_first(desk *d, const char *path, int files) {
    problem error;
    scene opened = scene_defaults();
    if (!show_loaded(d, load_file(&opened, path, &error), &opened, path, &error))
        return;
    desk_remember(d, path);
    if (files > 1)
        report(d, true, "notice.opened-first", path);
}

void desk_open(desk *d, const char *path) {
    desk_open_first(d, path, 1);
}

void desk_paste(desk *d, const char *text) {
    if (d->app->field.open) {
        field_insert(d->app, text);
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
                &error);
}
