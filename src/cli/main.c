/* Does what the command line asks. */
#include "base/names.h"
#include "cli/commands.h"
#include "cli/figure_warnings.h"
#include "course/lessons.h"
#include "export/text_file.h"
#include "export/web_pages.h"
#include "os/signals.h"
#include "terminal/progress_bar.h"
#include "terminal/report.h"
#include "terminal/text.h"
#include "view/inspector/program_text.h"
#include "view/view.h"
#include "window/window.h"

#include <string.h>

enum { EXIT_DONE, EXIT_FAILED, EXIT_MISUSED };

static sentence progress_text(const simulation *sim, language in) {
    if (sim->rules.prey == TC_PREY_STILL && simulation_explored(sim) > 0)
        return tr_sentence(in, "path.searching", digits(simulation_explored(sim)));
    return tr_sentence(in, "path.chasing", digits(sim->steps));
}

/* Goes as far as `steps`, with progress on a terminal, and checks that the step shown is reached.
 */
static bool run_chase(source *from, simulation *sim, int32_t steps, problem *error) {
    figure_settings *shown = &from->scene.figure;
    progress_bar bar = progress_bar_start();
    while (sim->status == TC_UNFINISHED && sim->steps < steps) {
        simulation_advance(sim);
        if (progress_bar_is_due(&bar))
            progress_bar_show(&bar, simulation_progress(sim),
                              progress_text(sim, figure_language(shown)).text);
    }
    progress_bar_end(&bar);
    if (sim->status == TC_TOO_LONG && sim->rules.pack.count > 0)
        return fail(error, "problem.pack-too-long");
    if (sim->status != TC_OK && sim->status != TC_UNFINISHED)
        return fail_status(error, sim->status);
    if (!figure_check_step(from, KEY_STEP, shown->step, sim, error))
        return false;
    shown->step = shown->step > sim->steps ? STEP_LAST : shown->step;
    return true;
}

/* A GIF's scene does not say that it was recorded. A flag for a still asks about that still. */
static void describe_as_recording(scene *shown) {
    figure_settings *figure = &shown->figure;
    if (shown->origin[KEY_STEP] == FROM_FLAG || shown->origin[KEY_PANELS] == FROM_FLAG ||
        shown->origin[KEY_EXPANDED] == FROM_FLAG)
        return;
    figure->step = AUTOMATIC;
    figure->panels = (panel_list){0};
    if (figure->steps.first == AUTOMATIC)
        figure->steps = (step_range){0, STEP_LAST};
}

static bool print_path(source *from, simulation *sim, problem *error) {
    int format = REPORT_TABLE;
    if (!arguments_choice(from->given, OPTION_FORMAT, &format, error) ||
        !run_chase(from, sim, INT32_MAX, error))
        return false;
    if (format == REPORT_ALT && from->options.was_animated)
        describe_as_recording(&from->scene);
    return format == REPORT_SCENE ? source_print(from, error)
                                  : report_print(&from->scene, sim, (report_format)format, error);
}

static bool open_window(source *from, simulation *sim, font_set *fonts, problem *error) {
    const char *path = from->given->files[0];
    const int32_t *origin = from->scene.origin;
    const bool bare = !path && from->lesson == NO_LESSON && origin[KEY_STEP] == FROM_DEFAULT &&
                      origin[KEY_SHOW] == FROM_DEFAULT && !from->scene.chase.track;
    const bool is_in_doubt = from->options.question.count > 0;
    const window_options options = {.file = path && !is_in_doubt && strcmp(path, "-") != 0 ? path
                                                                                           : NULL,
                                    .digest = from->digest,
                                    .lesson = from->lesson,
                                    .out_dir = from->given->options[OPTION_OUT_DIR],
                                    .bare = bare,
                                    .note = &from->options.note,
                                    .doubtful = is_in_doubt ? path : NULL,
                                    .program = from->given->program};
    return window_run(&from->scene, sim, fonts, options, error);
}

/* The window works the chase out while it is open, except as far as it takes to check a --step. */
static bool draw(source *from, simulation *sim, problem *error) {
    const bool renders = from->given->command == COMMAND_RENDER;
    if ((renders || source_has_flag(from, KEY_STEP)) &&
        !run_chase(from, sim, renders ? INT32_MAX : from->scene.figure.step, error))
        return false;
    /* The flag also serves a window on a computer that has no fonts of its own. */
    const figure_style *style = &from->scene.figure.style;
    font_set *fonts =
        fonts_open(renders || source_has_flag(from, KEY_FONT) ? style_font(style) : "", error);
    if (fonts && fonts_are_missing(fonts))
        source_warn_of_key(from, KEY_FONT, PARTS("problem.font-not-installed", style->font));
    const bool done = fonts && (renders ? render_run : open_window)(from, sim, fonts, error);
    fonts_close(fonts);
    return done;
}

static bool run_on_scene(const arguments *given, problem *error) {
    source from;
    bool done = source_load(&from, given, error) && source_finish(&from, error);
    if (done) {
        simulation *sim = simulation_create(&from.scene.chase, false);
        done = sim ? (given->command == COMMAND_PATH ? print_path : draw)(&from, sim, error)
                   : out_of_memory(error);
        simulation_release(sim);
    }
    scene_free(&from.scene);
    return done;
}

static void list_lessons(language in) {
    enum { NAME_WIDTH = 10 };
    for (int i = 0; i < lesson_count(); i++)
        print("%-*s %s\n", NAME_WIDTH, LESSON_NAMES[i], lesson_title(in, i).text);
}

/* It may well hold a learner's own work. */
static bool keep_old_program(const void *unused, const char *path, problem *error) {
    (void)unused;
    return fail(error, "problem.program-exists", path);
}

static bool print_code(const arguments *given, problem *error) {
    const char *file = given->options[OPTION_OUTPUT];
    int in = file ? name_index(CODE_ENDINGS, path_ending(file)) : CODE_IN_C;
    int loop = LOOP_COURSE;
    if (!arguments_choice(given, OPTION_IN, &in, error) ||
        !arguments_choice(given, OPTION_LOOP, &loop, error))
        return false;
    if (in < 0)
        return misuse(error, "problem.program-ending", file);
    if (given->options[OPTION_STARTER] && given->options[OPTION_LOOP])
        return misuse(error, "problem.starter-has-no-loop");
    buffer code = {0};
    program_write(&code, (code_language)in,
                  given->options[OPTION_STARTER] ? LOOP_STARTER : (code_loop)loop);
    const destination to = {.file = file, .may_replace = keep_old_program};
    const bool made = file ? text_file_write(&code, to, "", &(file_path){""}, error)
                           : !code.failed || out_of_memory(error);
    if (made && !file)
        print("%s", buffer_text(&code));
    buffer_free(&code);
    return made;
}

static void print_about(const arguments *given) {
    if (!given->options[OPTION_HELP])
        print_line("tilechase " TILECHASE_VERSION);
    else if (given->names_command || given->file_count > 0)
        usage_print_command(given->command);
    else
        usage_print_overview();
}

static bool run_command(const arguments *given, problem *error) {
    if (given->options[OPTION_HELP] || given->options[OPTION_VERSION]) {
        print_about(given);
        return true;
    }
    switch (given->command) {
    case COMMAND_WEB:
        return given->files[0] ? site_write(given->files[0], error)
                               : misuse(error, "problem.web-takes-folder");
    case COMMAND_LESSONS: list_lessons(given->lang); return true;
    case COMMAND_CODE: return print_code(given, error);
    case COMMAND_CHECK: return check_run(given, error);
    case COMMAND_SCEN: return scen_run(given, error);
    case COMMAND_TRY:
        return given->program && *given->program[0] ? run_on_scene(given, error)
                                                    : misuse(error, "problem.try-takes-command");
    default: return run_on_scene(given, error);
    }
}

int main(int count, char **words) {
    words = console_prepare(&count, words);
    signals_prepare();
    arguments given;
    problem error;
    const bool is_understood = arguments_parse(&given, count, words, &error);
    const bool wants_window =
        !given.names_command && !given.options[OPTION_HELP] && !given.options[OPTION_VERSION];
    if (wants_window)
        console_leave(count > 1);
    if (is_understood && run_command(&given, &error) && output_flush(&error))
        return EXIT_DONE;
    const bool reader_left = ferror(stdout) && console_reader_left(); /* as `head` does */
    if (!reader_left && *error.text)
        print_warning(problem_text(&error, given.lang));
    if (wants_window)
        console_alert(problem_text(&error, given.lang));
    return error.usage ? EXIT_MISUSED : EXIT_FAILED;
}
