#include "cli/commands.h"

#include "view/view.h"

#include "cli/render.h"
#include "cli/report.h"
#include "export/input.h"
#include "export/load.h"

#include "cli/scen.h"
#include "window/window.h"

#include <string.h>

static bool load_story(const arguments *given, int lesson, story *told, problem *why) {
    const char *path = given->files[0];
    const char *file = path ? input_name(path) : given->options[OPTION_LESSON];
    scene made = scene_defaults();
    const bool loaded = (!path || load_file(&made, path, why)) &&
                        (lesson == NO_LESSON || lesson_read(&made, lesson, why)) &&
                        arguments_apply(given, &made, why) && scene_finish(&made, file, why) &&
                        story_tell(told, &made, why) && story_check_step(told, file, why);
    scene_free(&made);
    return loaded;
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

static bool show(const arguments *given, int lesson, story *told, problem *why) {
    const char *path = given->files[0];
    const window_options options = {path && strcmp(path, "-") != 0 ? path : NULL, lesson,
                                    given->options[OPTION_OUT_DIR]};
    fonts *library = fonts_open(given->options[OPTION_FONT], why);
    const bool shown = library && (given->command == COMMAND_RENDER
                                       ? render_run(given, told, library, why)
                                       : window_run(&told->scene, library, options, why));
    fonts_close(library);
    return shown;
}

bool command_run(const arguments *given, problem *why) {
    if (given->command == COMMAND_SCEN)
        return scen_run(given, why);
    story told = {0};
    int lesson = NO_LESSON;
    bool done = arguments_choice(given, OPTION_LESSON, &lesson, why) &&
                load_story(given, lesson, &told, why);
    if (done && given->command == COMMAND_LESSONS)
        done = list_lessons(&told.scene);
    else if (done && given->command == COMMAND_PATH)
        done = print_path(given, &told, why);
    else if (done)
        done = show(given, lesson, &told, why);
    story_free(&told);
    return done;
}
