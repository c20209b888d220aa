#include "scene/story.h"

#include "scene/outlook.h"

#include <stdlib.h>

tc_options story_options(const scene *from, int32_t method) {
    tc_options options = tc_defaults();
    options.method = (tc_method)method;
    options.tie = (tc_tie)from->tie;
    options.grid = from->grid;
    options.corners = (tc_corners)from->corners;
    options.replan = (tc_replan)from->replan;
    options.prey = (tc_prey)from->prey;
    options.prey_pace = from->prey_pace;
    options.moves = (const uint8_t *)from->moves.bytes;
    options.move_count = from->moves.size;
    options.seed = from->seed;
    options.max_steps = from->max_steps;
    return options;
}

bool story_plans_once(const story *told) {
    return told->scene.prey == TC_PREY_STILL && told->scene.replan != TC_REPLAN_ALWAYS;
}

bool story_is_simple(const story *told) {
    return !told->walled && told->scene.method < TC_INTERCEPT && story_plans_once(told);
}

static tc_status run(const scene *from, int32_t method, tc_chase **chase) {
    const tc_options options = story_options(from, method);
    return tc_chase_run(from->start, from->end, &options, chase);
}

static void line_up(story *told) {
    const int32_t own = tc_chase_result(told->chase)->steps;
    const int32_t rival = told->rival ? tc_chase_result(told->rival)->steps : own;
    told->steps = own > rival ? own : rival;
    for (int32_t step = 1; told->rival && !told->parting && step <= told->steps; step++)
        if (!tile_equals(tc_chase_path(told->chase)[step < own ? step : own],
                         tc_chase_path(told->rival)[step < rival ? step : rival]))
            told->parting = step;
}

bool story_tell(story *told, const scene *from, problem *why) {
    story made = {0};
    if (!scene_copy(&made.scene, from))
        return out_of_memory(why);
    made.walled = scene_has_walls(from);
    made.outlook = calloc(1, sizeof *made.outlook);
    tc_status status = made.outlook ? run(from, from->method, &made.chase) : TC_NO_MEMORY;
    if (status == TC_OK && from->compare)
        status = run(from, rival_method(from), &made.rival);
    if (status != TC_OK) {
        story_free(&made);
        return fail(why, "%s", tc_status_text(status));
    }
    line_up(&made);
    story_free(told);
    *told = made;
    return true;
}

void story_free(story *freed) {
    scene_free(&freed->scene);
    tc_chase_free(freed->chase);
    tc_chase_free(freed->rival);
    if (freed->outlook)
        outlook_clear(freed->outlook);
    free(freed->outlook);
    *freed = (story){0};
}

bool story_check_step(const story *told, const char *file, problem *why) {
    if (told->scene.step <= told->steps)
        return true;
    problem_set(why, true, "%d is past the end of this chase; use 0 to %d, or last",
                told->scene.step, told->steps);
    return scene_blame(&told->scene, KEY_STEP, file, why);
}

int32_t story_step(const story *told, int32_t otherwise) {
    const int32_t step = told->scene.step == AUTOMATIC ? otherwise : told->scene.step;
    return step == STEP_LAST || step > told->steps ? told->steps : step;
}
