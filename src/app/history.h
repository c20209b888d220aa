/* The scenes that have been on the board. They never change, so undo only moves an index. */
#pragma once

#include "scene/scene.h"

enum { HISTORY_DEPTH = 256 };

typedef struct {
    scene scenes[HISTORY_DEPTH];
    int count, current;
} history;

/* Drops whatever could have been redone, and the oldest scene if there is no room. */
bool history_push(history *past, const scene *latest);
void history_free(history *past);
