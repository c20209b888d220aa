#include "cli/source.h"

#include "course/lessons.h"
#include "export/scene_file.h"
#include "export/style_files.h"
#include "formats/steps.h"
#include "formats/steps/to_scene.h"
#include "formats/style.h"
#include "os/input.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "terminal/text.h"
#include "view/view.h"
#include "window/file_actions.h"

#include <string.h>

bool source_has_flag(const source *from, scene_key key) {
    for (int i = 0; i < from->given->setting_count; i++)
        if (from->given->settings[i].key == key)
            return true;
    return false;
}

void source_warn(const source *from, const problem *warning) {
    print_warning(problem_text(warning, figure_language(&from->scene.figure)));
}

void source_warn_of_key(const source *from, scene_key key, const char *const *parts) {
    problem warning;
    problem_make(&warning, false, parts);
    scene_blame(&from->scene, key, from->name, &warning);
    source_warn(from, &warning);
}

static void print_note(const source *from) {
    problem remark = from->options.note;
    if (!*remark.text && from->options.walls && !board_has_walls(&from->scene.chase))
        problem_set(&remark, false, "problem.walls-match-nothing");
    if (!*remark.text)
        return;
    problem_prefix(&remark, "problem.in-file", from->name);
    source_warn(from, &remark);
}

/* A picture spells out the style that it was drawn in, which would override another. */
static void drop_look(scene *carried) {
    style_clear_look(&carried->figure);
    for (scene_key key = KEY_STEP; key < KEY_LABEL; key++)
        if (key_is_of_look(key))
            carried->origin[key] = FROM_DEFAULT;
}

/* The window can ask which tiles are walls, unless flags were meant for that board. */
static bool load_file(source *made, const char *path, problem *error) {
    const arguments *given = made->given;
    const int board_flags = given->setting_count - source_has_flag(made, KEY_LANG);
    made->options.has_no_flags = given->command == COMMAND_WINDOW && board_flags == 0 &&
                                 !made->options.walls && !given->options[OPTION_TRACK_FILE] &&
                                 strcmp(path, "-") != 0;
    if (scene_file_load(&made->scene, path, &made->options, &made->digest, error)) {
        if (made->options.was_picture && source_has_flag(made, KEY_STYLE))
            drop_look(&made->scene);
        return true;
    }
    scene_free(&made->scene);
    made->scene = scene_defaults();
    made->options.note = (problem){0};
    return made->options.question.count > 0;
}

/* A printed board may not show which tip of its path is the start, but --start does. */
static bool read_steps(const source *from, const buffer *bytes, step_list *list, problem *error) {
    const chase_settings *rules = &from->scene.chase;
    const bool read = steps_read(list, buffer_text(bytes), bytes->size, NULL, error);
    if (!list->size.col || !source_has_flag(from, KEY_START))
        return read;
    const tc_tile ends[] = {rules->start,
                            source_has_flag(from, KEY_END) ? rules->end : rules->start};
    steps_free(list);
    return steps_read(list, buffer_text(bytes), bytes->size, ends, error);
}

static bool load_track(source *made, const char *path, problem *error) {
    buffer bytes = {0};
    step_list list = {0};
    const bool loaded =
        input_read(path, &bytes, error) &&
        ((read_steps(made, &bytes, &list, error) && steps_to_scene(&made->scene, &list, error)) ||
         fail_within(error, "problem.in-file", input_name(path)));
    if (loaded) {
        problem_prefix(&list.how, "problem.in-file", input_name(path));
        source_warn(made, &list.how);
    }
    steps_free(&list);
    buffer_free(&bytes);
    return loaded;
}

bool source_load(source *made, const arguments *given, problem *error) {
    const char *path = given->files[0];
    const char *track = given->options[OPTION_TRACK_FILE];
    *made = (source){given, path ? input_name(path) : given->options[OPTION_LESSON],
                     scene_defaults(), .lesson = NO_LESSON};
    const bool has_track = track || source_has_flag(made, KEY_TRACK);
    made->options = (load_options){
        .walls = given->options[OPTION_WALLS],
        .start_is_given = source_has_flag(made, KEY_START),
        .end_is_given = source_has_flag(made, KEY_END),
        .track_gives = {has_track, has_track || source_has_flag(made, KEY_PREY_TRACK)},
        .needs_no_ends = given->command == COMMAND_SCEN};
    if (!arguments_choice(given, OPTION_LESSON, &made->lesson, error) ||
        (made->lesson != NO_LESSON && !lesson_read(&made->scene, made->lesson, error)))
        return false;
    if (given->command == COMMAND_TRY && !set_up_for_trying(&made->scene, error))
        return false;
    if (!path && made->options.walls)
        return misuse(error, "problem.walls-without-file");
    if (track && source_has_flag(made, KEY_TRACK))
        return misuse(error, "problem.two-tracks");
    if (track && path && strcmp(track, "-") == 0 && strcmp(path, "-") == 0)
        return misuse(error, "problem.track-shares-input");
    if ((path && !load_file(made, path, error)) || !arguments_apply(given, &made->scene, error) ||
        !style_files_read(&made->scene, made->name, error))
        return false;
    print_note(made);
    return !track || load_track(made, track, error);
}

bool source_finish(source *made, problem *error) {
    static const char diagonals[] = {TC_NE, TC_SE, TC_SW, TC_NW};
    const chase_settings *rules = &made->scene.chase;
    if (!scene_finish(&made->scene, made->name, error))
        return false;
    bool has_diagonal = false;
    for (size_t i = 0; i < sizeof diagonals; i++)
        has_diagonal |= memchr(buffer_text(&rules->moves), diagonals[i], rules->moves.size) != NULL;
    if (rules->ways == FOUR_WAYS && rules->prey == TC_PREY_MOVES && has_diagonal)
        source_warn_of_key(made, KEY_PREY_MOVES, PARTS("problem.diagonals-pause"));
    return true;
}

bool source_print(const source *from, problem *error) {
    buffer text = {0};
    style_files_write_scene(&from->scene, path_here().text, &text);
    const bool whole = !text.failed;
    if (whole)
        print("%s", buffer_text(&text));
    buffer_free(&text);
    return whole || out_of_memory(error);
}
