#include "scene/story.h"

static tc_status run(const scene *from, int32_t method, tc_chase **chase) {
    tc_options options = tc_defaults();
    options.method = (tc_method)method;
    options.tie = (tc_tie)from->tie;
    return tc_chase_run(from->start, from->end, &options, chase);
}

bool story_tell(story *told, const scene *from, problem *why) {
    story made = {0};
    if (!scene_copy(&made.scene, from))
        return out_of_memory(why);
    const tc_status status = run(from, from->method, &made.chase);
    if (status != TC_OK) {
        story_free(&made);
        return fail(why, "%s", tc_status_text(status));
    }
    made.steps = tc_chase_result(made.chase)->steps;
    story_free(told);
    *told = made;
    return true;
}

void story_free(story *freed) {
    scene_free(&freed->scene);
    tc_chase_free(freed->chase);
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
