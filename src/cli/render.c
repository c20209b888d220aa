#include "cli/render.h"

#include "base/names.h"
#include "export/job.h"
#include "export/stop_signals.h"
#include "view/view.h"

#include <string.h>
#include <unistd.h>

static bool choose_output(const arguments *given, export_format *format, destination *to,
                          problem *error) {
    const char *file = given->options[OPTION_OUTPUT];
    const char *folder = given->options[OPTION_FRAMES];
    if (!file == !folder)
        return misuse(
            error,
            "render needs one place to write: -o OUT.png, OUT.svg or OUT.gif, or --frames DIR");
    const int index = folder               ? EXPORT_FRAMES
                      : strrchr(file, '.') ? name_index(EXPORT_ENDINGS, strrchr(file, '.'))
                                           : -1;
    if (index < 0)
        return misuse(error, "-o %s: the name must end in .png, .svg or .gif", file);
    *format = (export_format)index;
    *to = (destination){.file = folder ? folder : file};
    return true;
}

static void check_glyphs(scene *shown, font_set *fonts) {
    problem missing;
    if (!language_available(fonts_metrics(fonts), scene_language(shown), &missing)) {
        fprintf(stderr, "tilechase: %s\n", missing.text);
        shown->figure.lang = LANG_EN;
    }
    if (!caption_drawable(fonts_metrics(fonts), shown, &missing))
        fprintf(stderr, "tilechase: %s\n", missing.text);
}

static void show_bar(int percent) {
    static const char full[] = "########################################";
    const int width = (int)strlen(full);
    fprintf(stderr, "\r[%-*.*s] %3d%%", width, width * percent / 100, full, percent);
}

static bool work(export_job *job, bool with_bar, const sigset_t *held, problem *error) {
    bool well = true;
    for (int shown = -1; well && export_progress(job) < 1;) {
        const int percent = (int)(100 * export_progress(job));
        if (with_bar && percent != shown)
            show_bar(percent);
        shown = percent;
        well = stop_signals_pending(held) ? fail(error, "interrupted") : export_advance(job, error);
    }
    if (with_bar)
        fputs("\r\033[K", stderr);
    return well;
}

bool render_run(const arguments *given, simulation *sim, font_set *fonts, problem *error) {
    export_format format;
    destination to;
    if (!choose_output(given, &format, &to, error))
        return false;
    check_glyphs(&sim->scene, fonts);
    /* Ctrl+C is held back until the temporary files are gone, and then takes its usual course. */
    sigset_t before;
    const sigset_t held = stop_signals_hold(&before);
    export_job *job = export_start(sim, fonts, format, to, error);
    const bool long_work = format == EXPORT_GIF || format == EXPORT_FRAMES;
    const bool saved = job && work(job, long_work && isatty(STDERR_FILENO), &held, error);
    if (saved && export_has_leftovers(job))
        fprintf(stderr, "tilechase: %s also holds later steps from an earlier run\n", to.file);
    export_free(job);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return saved;
}
