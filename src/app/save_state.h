/* What the revisions of one opened scene share: its file, and what that file holds. */
#pragma once

#include "app/scene_source.h"

typedef struct {
    int id;
    scene_file file;
    scene saved;
    bool never_saved; /* restored work, which `saved` does not vouch for */
    bool unsaved;
    uint64_t version;
    int holders;
} save_state;

save_state *save_state_create(int id, const opened_scene *opened); /* NULL when out of memory */
save_state *save_state_retain(save_state *state);
void save_state_release(save_state *state);

void save_state_update(save_state *state, const scene *latest);
void save_state_mark_saved(save_state *state, const scene_file *file, const scene *saved);
