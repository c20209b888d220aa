#include "cli/commands.h"

#include "base/names.h"
#include "cli/figure_warnings.h"
#include "export/job.h"
#include "export/scene_file.h"
#include "export/style_files.h"
#include "os/signals.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "terminal/progress_bar.h"
#include "terminal/text.h"
#include "view/view.h"

#include <string.h>

/* A pipe does not say which file fed it, so there the board is compared. */
static bool is_input(const source *input, const char *path) {
    const char *file = input->given->files[0];
    if (!file || file_kind(file) == ENTRY_FILE)
        return file && files_are_same(file, path);
    problem ignored;
    scene read = scene_defaults();
    load_options options = {.walls = input->given->options[OPTION_WALLS]};
    const bool same = scene_file_load(&read, path, &options, &(uint64_t){0}, &ignored) &&
                      arguments_apply(input->given, &read, &ignored) &&
                      style_files_read(&read, path, &ignored) &&
                      scene_finish(&read, path, &ignored) &&
                      tile_equals(read.chase.size, input->scene.chase.size) &&
                      !board_differs(&input->scene.chase, read.chase.grid);
    scene_free(&read);
    return same;
}

static bool is_sprite(const source *input, const char *path) {
    for (sprite_role role = 0; role < SPRITE_ROLES; role++) {
        const sprite *one = input->scene.figure.style.sprites[role];
        if (one && files_are_same(buffer_text(&one->path), path))
            return true;
    }
    return false;
}

static bool may_replace(const void *input, const char *path, problem *error) {
    return (!is_input(input, path) && !is_sprite(input, path)) || scene_file_is_own_picture(path) ||
           fail(error, "problem.replaces-input", path);
}

static void report_leftovers(const export_job *job, language in) {
    const leftovers old = export_leftovers(job);
    if (old.count > 0)
        print_warning(tr(in, old.count == 1 ? "render.leftover" : "render.leftovers",
                         export_name(job), old.first.text, digits(old.count - 1)));
}

static bool run_job(export_job *job, language in, problem *error) {
    progress_bar bar = progress_bar_start();
    bool well = true;
    while (well && export_progress(job) < 1) {
        const double part = export_progress(job);
        if (progress_bar_is_due(&bar))
            progress_bar_show(&bar, part, tr(in, "render.drawing", digits(100 * part)));
        well = signals_pending() ? fail(error, "problem.interrupted") : export_advance(job, error);
    }
    progress_bar_end(&bar);
    return well;
}

bool render_run(source *from, simulation *sim, font_set *fonts, problem *error) {
    const char *file = from->given->options[OPTION_OUTPUT];
    const char *folder = from->given->options[OPTION_FRAMES];
    if (!file == !folder)
        return misuse(error, "problem.render-needs-output");
    const int index = folder               ? EXPORT_FRAMES
                      : strrchr(file, '.') ? name_index(EXPORT_ENDINGS, strrchr(file, '.'))
                                           : -1;
    if (index < 0)
        return misuse(error, "problem.output-ending", file);
    const export_format format = (export_format)index;
    if (!figure_check(from, sim, fonts_metrics(fonts), !export_is_still(format), error))
        return false;
    const figure_settings *shown = &from->scene.figure;
    const destination to = {
        .file = folder ? folder : file, .may_replace = may_replace, .context = from};
    /* Ctrl+C is held back until the drafts are gone, and then takes its usual course. */
    const signal_hold hold = signals_hold();
    export_job *job = export_start(shown, sim, NULL, fonts, format, to, error);
    const bool saved = job && run_job(job, figure_language(shown), error);
    if (saved)
        report_leftovers(job, figure_language(shown));
    if (saved && export_gained_page(job))
        print_warning(tr(figure_language(shown), "render.video-has-page", export_name(job)));
    export_free(job);
    signals_release(hold);
    return saved;
}
