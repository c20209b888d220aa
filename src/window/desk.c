#include "window/desk.h"

#include "app/edit.h"
#include "app/field.h"
#include "export/load.h"
#include "export/scene_file.h"

#include <string.h>

static void report(desk *d, bool done, const char *key, const char *detail) {
    app_notify(d->app, !done, SAY(app_language(d->app), key, detail));
}

static void report_picture(desk *d, bool saved, const char *name, const problem *why) {
    report(d, saved, saved ? "notice.saved-picture" : "notice.not-saved", saved ? name : why->text);
}

/* The job runs its own copy of the chase, so the board stays live while it works. */
static export_job *start_job(desk *d, export_format format, problem *why) {
    scene shown = app_scene(d->app);
    if (format == EXPORT_GIF)
        shown.step = AUTOMATIC;
    story told = {0};
    export_job *job =
        story_tell(&told, &shown, why)
            ? export_start(&told, d->app->fonts, format, (destination){.folder = d->out_dir}, why)
            : NULL;
    story_free(&told);
    return job;
}

static void save_still(desk *d, export_format format) {
    problem why;
    export_job *job = start_job(d, format, &why);
    bool well = job != NULL;
    while (well && export_progress(job) < 1)
        well = export_advance(job, &why);
    report_picture(d, well, well ? export_name(job) : "", &why);
    export_free(job);
}

static void save_window(desk *d) {
    char name[PATH_SIZE];
    problem why;
    app_settle(d->app);
    const scene shown = app_scene(d->app);
    const bool saved =
        export_list(app_draw(d->app), &shown, (destination){.folder = d->out_dir}, name, &why);
    report_picture(d, saved, name, &why);
}

void desk_close(desk *d) {
    export_free(d->recording);
    d->recording = NULL;
    d->app->recording = false;
}

static void record(desk *d, export_format format) {
    problem why;
    if (d->recording) {
        report(d, false, "notice.busy", "");
        return;
    }
    d->recording = start_job(d, format, &why);
    d->app->recording = d->recording != NULL;
    d->app->progress = 0;
    d->app->notice.until = 0;
    if (!d->recording)
        report_picture(d, false, "", &why);
}

void desk_work(desk *d) {
    problem why;
    const bool well = export_advance(d->recording, &why);
    d->app->progress = export_progress(d->recording);
    if (well && d->app->progress < 1)
        return;
    report_picture(d, well, well ? export_name(d->recording) : "", &why);
    desk_close(d);
}

void desk_remember(desk *d, const char *file) {
    snprintf(d->file, sizeof d->file, "%s", file);
    d->document = d->app->document;
}

/* Step 0 is left unsaid, so that a picture of the saved scene shows the whole chase. */
static void save_scene(desk *d) {
    scene shown = app_scene(d->app);
    shown.step = shown.step == 0 ? AUTOMATIC : shown.step;
    const bool has_file = *d->file && d->document == d->app->document;
    char name[PATH_SIZE];
    problem why;
    const bool saved =
        scene_file_save(&shown, (destination){has_file ? d->file : NULL, d->out_dir}, name, &why);
    if (saved)
        desk_remember(d, name);
    report(d, saved, saved ? "notice.saved" : "notice.not-saved", saved ? name : why.text);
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

static bool show_loaded(desk *d, bool loaded, scene *opened, const char *name, problem *why) {
    d->app->notice.until = 0;
    loaded = loaded && scene_finish(opened, name, why) &&
             edit_open(d->app, opened, NO_LESSON, name, why);
    if (!loaded)
        report(d, false, "notice.not-opened", why->text);
    else if (!d->app->notice.until)
        report(d, true, "notice.opened", name);
    scene_free(opened);
    return loaded;
}

void desk_open(desk *d, const char *path) {
    problem why;
    scene opened = scene_defaults();
    if (show_loaded(d, load_file(&opened, path, &why), &opened, path, &why))
        desk_remember(d, path);
}

void desk_paste(desk *d, const char *text) {
    if (d->app->field.open) {
        field_insert(d->app, text);
        return;
    }
    const phrase name = phrase_of("%s", WORD(app_language(d->app), "notice.clipboard"));
    problem why;
    scene opened = scene_defaults();
    show_loaded(d, load_bytes(&opened, text, strlen(text), name.text, &why), &opened, name.text,
                &why);
}
