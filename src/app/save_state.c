#include "app/save_state.h"

#include "scene/edit.h"
#include "scene/keys.h"

#include <stdlib.h>

save_state *save_state_create(int id, const opened_scene *opened) {
    save_state *state = malloc(sizeof *state);
    if (!state)
        return NULL;
    *state = (save_state){.id = id,

                          .file = opened->file,
                          .never_saved = opened->unsaved,
                          .unsaved = opened->unsaved,
                          .holders = 1};
    if (scene_copy(&state->saved, opened->scene))
        return state;
    free(state);
    return NULL;
}

save_state *save_state_retain(save_state *state) {
    state->holders++;
    return state;
}

void save_state_release(save_state *state) {
    if (!state || --state->holders > 0)
        return;
    scene_free(&state->saved);
    free(state);
}

/* Layers and speed are part of a file, but no loss to someone who is only looking around. The theme
 * and the language are remembered anyway. */
static bool is_work(const save_state *state, scene_key key) {
    return key_changes(key) != CHANGED_VIEW || (*state->file.path && KEYS[key].kind != VALUE_STEP &&
                                                key != KEY_LANG && key != KEY_THEME);
}

static bool differs_from_saved(const save_state *state, const scene *latest) {
    for (scene_key key = 0; key < KEY_COUNT; key++)
        if (is_work(state, key) && !key_equals(latest, &state->saved, key))
            return true;
    return board_differs(&latest->chase, state->saved.chase.grid);
}

void save_state_update(save_state *state, const scene *latest) {
    state->version++;
    state->unsaved = state->never_saved || differs_from_saved(state, latest);
}

/* With no memory for the copy, the work merely goes on counting as unsaved. */
void save_state_mark_saved(save_state *state, const scene_file *file, const scene *saved) {
    scene copy;
    state->never_saved = !scene_copy(&copy, saved);
    state->file = *file;
    scene_free(&state->saved);
    state->saved = copy;
}
