#include "app/panel_choices.h"

enum { STRIP_LENGTH = 4 };

static panel_list strip_from(int32_t step, int32_t steps) {
    const int32_t last = (int32_t)fmin(steps, step + STRIP_LENGTH - 1);
    return (panel_list){.count = 1, .steps = {{(int32_t)fmax(0, last - STRIP_LENGTH + 1), last}}};
}

static panel_list summary_with(int32_t step, int32_t steps) {
    const int32_t middle = step > 0 && step < steps ? step : steps / 2;
    if (middle == 0)
        return strip_from(0, steps);
    return (panel_list){.count = 3, .steps = {{0, 0}, {middle, middle}, {STEP_LAST, STEP_LAST}}};
}

panel_list panels_for(panel_choice choice, const player *clock) {
    if (choice == PANELS_STRIP)
        return strip_from(player_step(clock), clock->steps);
    if (choice == PANELS_SUMMARY)
        return summary_with(player_step(clock), clock->steps);
    return (panel_list){.compares = choice == PANELS_METHODS};
}

void editor_set_panels(editor *ed, const panel_list *panels) {
    const chase_settings *rules = &ed->document.scene.chase;
    const int32_t rival = rules->method == TC_BASIC ? TC_BRESENHAM : TC_BASIC;
    if (panels->compares && (rules->compare == 0 || rival_method(rules) == rules->method))
        editor_preview(ed, (scene_edit){EDIT_NUMBER, .number = {KEY_COMPARE, rival + 1}});
    editor_preview(ed, (scene_edit){EDIT_PANELS, .panels = panels});
    editor_commit(ed);
}
