#include "app/prey_choice.h"

/* Every saved scene says "replan = moved" unless told otherwise, so in a file that is no choice. */
static int32_t suited_rule(const scene *shown, int32_t prey) {
    const int32_t rule = shown->chase.replan;
    const int32_t origin = shown->origin[KEY_REPLAN];
    if (prey == TC_PREY_STILL)
        return origin == FROM_DEFAULT ? TC_REPLAN_MOVED : rule;
    const bool sets_off = shown->chase.prey == TC_PREY_STILL;
    return sets_off && rule == TC_REPLAN_MOVED && origin != FROM_FLAG ? TC_REPLAN_STEADY : rule;
}

void prey_suit_replan(editor *ed, int32_t prey) {
    const int32_t rule = suited_rule(&ed->document.scene, prey);
    if (!ed->replan_chosen)
        editor_preview(ed, (scene_edit){EDIT_NUMBER, .number = {KEY_REPLAN, rule}});
}

void prey_choose(editor *ed, int32_t prey) {
    if (prey == ed->document.scene.chase.prey)
        return;
    prey_suit_replan(ed, prey);
    editor_set(ed, KEY_PREY, prey);
}
