#include "cli/commands.h"

#include "view/view.h"

#include "cli/render.h"
#include "cli/report.h"
#include "export/input.h"
#include "export/load.h"

#include "cli/scen.h"
#include "window/window.h"

#include <string.h>

static const char *source_name(const arguments *given) {
    return given->files[0] ? input_name(given->files[0]) : given->options[OPTION_LESSON];
}

static bool load_scene(const arguments *given, int lesson, scene *made, problem *why) {
    const char *path = given->files[0];
    return (!path || load_file(made, path, why)) &&
           (lesson == NO_LESSON || lesson_read(made, lesson, why)) &&
           arguments_apply(given, made, why) && scene_finish(made, source_name(given), why);
}

static bool list_lessons(const scene *shown) {
    enum { NAME_WIDTH = 10 };
    for (int i = 0; i < LESSON_COUNT; i++)
        printf("%-*s %s\n", NAME_WIDTH, LESSON_NAMES[i],
               lesson_words(scene_language(shown), i, "title").text);
    return true;
}

static bool print_path(const arguments *given, const story *told, problem *why) {
    int format = REPORT_TABLE;
    return arguments_choice(given, OPTION_FORMAT, &format, why) &&
           report_print(stdout, told, (report_format)format, why);
}

/* The window runs the chase for itself. */
static bool open_window(const arguments *given, int lesson, const scene *first, problem *why) {
    const char *path = given->files[0];
    const window_options options = {path && strcmp(path, "-") != 0 ? path : NULL,
                                    source_name(given), lesson, given->options[OPTION_OUT_DIR]};
    fonts *library = fonts_open(given->options[OPTION_FONT], why);
    const bool ran = library && window_run(first, library, options, why);
    fonts_close(library);
    return ran;
}

static bool render(const arguments *given, story *told, problem *why) {
    fonts *library = fonts_open(given->options[OPTION_FONT], why);
    const bool saved = library && render_run(given, told, library, why);
    fonts_close(library);
    return saved;
}

static bool tell(const arguments *given, const scene *made, problem *why) {
    story told = {0};
    bool done = story_tell(&told, made, why) && story_check_step(&told, source_name(given), why);
    if (done && given->command == COMMAND_LESSONS)
        done = list_lessons(&told.scene);
    else if (done)
        done = given->command == COMMAND_PATH ? print_path(given, &told, why)
                                              : render(given, &told, why);
    story_free(&told);
    return done;
}

bool command_run(const arguments *given, problem *why) {
    if (given->command == COMMAND_SCEN)
        return scen_run(given, why);
    scene made = scene_defaults();
    int lesson = NO_LESSON;
    const bool done = arguments_choice(given, OPTION_LESSON, &lesson, why) &&
                      load_scene(given, lesson, &made, why) &&
                      (given->command == COMMAND_WINDOW ? open_window(given, lesson, &made, why)
                                                        : tell(given, &made, why));
    scene_free(&made);
    return done;
}
