#include "app/edit.h"

#include "scene/keys.h"

bool edit_preview(app *a, const scene *changed) {
    const bool was_at_end = a->story.steps > 0 && player_step(&a->player) == a->story.steps;
    problem why;
    if (!story_tell(&a->story, changed, &why)) {
        app_notify(a, true, why.text);
        return false;
    }
    if ((was_at_end && !a->player.playing) || a->player.playhead > playhead_at(a->story.steps) ||
        player_step(&a->player) > a->story.steps)
        player_jump(&a->player, a->story.steps);
    return true;
}

void edit_commit(app *a) {
    if (!history_push(&a->history, &a->story.scene))
        app_notify(a, true, WORD(app_language(a), "notice.no-memory"));
}

void edit_revert(app *a) {
    edit_preview(a, &a->history.scenes[a->history.current]);
}

void edit_set(app *a, scene_key key, int32_t value) {
    scene changed = a->story.scene;
    key_set_number(&changed, key, value);
    if (edit_preview(a, &changed))
        edit_commit(a);
}
