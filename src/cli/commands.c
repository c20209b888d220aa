#include "cli/commands.h"

#include "base/names.h"
#include "cli/report.h"
#include "export/still.h"
#include "view/figure.h"
#include "window/window.h"

#include <string.h>

static bool load_story(const arguments *given, story *told, problem *why) {
    scene made = scene_defaults();
    const bool loaded = arguments_apply(given, &made, why) && scene_finish(&made, NULL, why) &&
                        story_tell(told, &made, why) && story_check_step(told, NULL, why);
    scene_free(&made);
    return loaded;
}

static bool print_path(const arguments *given, const story *told, problem *why) {
    int format = REPORT_TABLE;
    if (given->options[OPTION_FORMAT] &&
        !name_choose(REPORT_NAMES, given->options[OPTION_FORMAT], &format, why)) {
        problem_prefix(why, "--format: ");
        return false;
    }
    return report_print(stdout, told, (report_format)format, why);
}

static bool render(const arguments *given, const story *told, fonts *library, problem *why) {
    const char *file = given->options[OPTION_OUTPUT];
    if (!file)
        return misuse(why, "render needs somewhere to write: -o chase.png");
    if (!strrchr(file, '.') || !name_equals(strrchr(file, '.'), ".png"))
        return misuse(why, "-o %s: the name must end in .png", file);
    figure plan;
    if (!figure_plan(&plan, told, library, why))
        return false;
    char name[PATH_SIZE];
    draw_list list = {0};
    figure_draw(&plan, playhead_at(story_step(told, STEP_LAST)), &list);
    const bool saved = still_save(&list, (destination){.file = file}, name, why);
    draw_free(&list);
    return saved;
}

static bool show(const arguments *given, const story *told, problem *why) {
    fonts *library = fonts_open(given->options[OPTION_FONT], why);
    const bool shown =
        library && (given->command == COMMAND_RENDER
                        ? render(given, told, library, why)
                        : window_run(&told->scene, library, given->options[OPTION_OUT_DIR], why));
    fonts_close(library);
    return shown;
}

bool command_run(const arguments *given, problem *why) {
    story told = {0};
    const bool done =
        load_story(given, &told, why) &&
        (given->command == COMMAND_PATH ? print_path(given, &told, why) : show(given, &told, why));
    story_free(&told);
    return done;
}
