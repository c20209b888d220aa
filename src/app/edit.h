/* Every change to the scene goes through here. */
#pragma once

#include "app/app.h"

/* Shows a scene without adding it to the history, as in the middle of a drag. `changed` may be a
 * shallow copy of the current scene. On failure a notice says why, and nothing changes. */
bool edit_preview(app *a, const scene *changed);
void edit_commit(app *a); /* makes what is shown one step of the history */
void edit_revert(app *a); /* back to the last commit */
void edit_set(app *a, scene_key key, int32_t value);

/* Replaces the whole scene. It keeps the language unless the new one names its own. */
bool edit_open(app *a, const scene *opened, int lesson, const char *file, problem *error);
bool edit_can_travel(const app *a, int revisions);
void edit_travel(app *a, int revisions); /* -1 is undo, and 1 redo */
void edit_toggle_layer(app *a, layer which, bool in_window);
