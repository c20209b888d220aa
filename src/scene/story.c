#include "scene/story.h"

static tc_status run(const scene *from, int32_t method, tc_chase **chase) {
    tc_options options = tc_defaults();
    options.method = (tc_method)method;
    options.tie = (tc_tie)from->tie;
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
    tc_status status = run(from, from->method, &made.chase);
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
