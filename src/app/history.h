/* The scenes that have been on the board, so that undo only moves an index. */
#pragma once

#include "app/save_state.h"

enum { HISTORY_DEPTH = 256 };

typedef struct {
    scene scene;
    save_state *saving;
} revision;

typedef struct {
    revision revisions[HISTORY_DEPTH];
    int count, current;
} history;

/* Copies the scene, unless it is the current one again. Drops whatever could have been redone, and
 * the oldest if there is no space. */
bool history_push(history *past, const scene *latest, save_state *saving);
bool history_can_move(const history *past, int revisions);
void history_free(history *past);
