#include "cli/commands.h"

#include "lesson/lessons.h"
#include "view/view.h"

#include "cli/render.h"
#include "cli/report.h"
#include "export/input.h"
#include "export/load.h"

#include "cli/scen.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "window/window.h"

#include <string.h>

static const char *source_name(const arguments *given) {
    return given->files[0] ? input_name(given->files[0]) : given->options[OPTION_LESSON];
}

static bool load_scene(const arguments *given, int lesson, scene *made, problem *error) {
    const char *path = given->files[0];
    return (!path || load_file(made, path, error)) &&
           (lesson == NO_LESSON || lesson_read(made, lesson, error)) &&
           arguments_apply(given, made, error) && scene_finish(made, source_name(given), error);
}

static bool list_lessons(const scene *shown) {
    enum { NAME_WIDTH = 10 };
    for (int i = 0; i < LESSON_COUNT; i++)
        printf("%-*s %s\n", NAME_WIDTH, LESSON_NAMES[i],
               lesson_text(scene_language(shown), i, "title").text);
    return true;
}

static bool print_path(const arguments *given, const simulation *sim, problem *error) {
    int format = REPORT_TABLE;
    return arguments_choice(given, OPTION_FORMAT, &format, error) &&
           report_print(stdout, sim, (report_format)format, error);
}

/* The window runs the chase for itself. */
static bool open_window(const arguments *given, int lesson, const scene *first, problem *error) {
    const char *path = given->files[0];
    const window_options options = {path && strcmp(path, "-") != 0 ? path : NULL,
                                    source_name(given), lesson, given->options[OPTION_OUT_DIR]};
    font_set *fonts = fonts_open(given->options[OPTION_FONT], error);
    const bool ran = fonts && window_run(first, fonts, options, error);
    fonts_close(fonts);
    return ran;
}

static bool render(const arguments *given, simulation *sim, problem *error) {
    font_set *fonts = fonts_open(given->options[OPTION_FONT], error);
    const bool saved = fonts && render_run(given, sim, fonts, error);
    fonts_close(fonts);
    return saved;
}

static bool simulate(const arguments *given, const scene *made, problem *error) {
    simulation sim = {0};
    bool done =
        simulation_run(&sim, made, error) && simulation_check_step(&sim, source_name(given), error);
    if (done && given->command == COMMAND_LESSONS)
        done = list_lessons(&sim.scene);
    else if (done)
        done = given->command == COMMAND_PATH ? print_path(given, &sim, error)
                                              : render(given, &sim, error);
    simulation_free(&sim);
    return done;
}

bool command_run(const arguments *given, problem *error) {
    if (given->command == COMMAND_SCEN)
        return scen_run(given, error);
    scene made = scene_defaults();
    int lesson = NO_LESSON;
    const bool done = arguments_choice(given, OPTION_LESSON, &lesson, error) &&
                      load_scene(given, lesson, &made, error) &&
                      (given->command == COMMAND_WINDOW ? open_window(given, lesson, &made, error)
                                                        : simulate(given, &made, error));
    scene_free(&made);
    return done;
}
