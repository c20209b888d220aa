/* The scenes that have been on the board. They never change, so undo only moves an index. */
#pragma once

#include "scene/scene.h"

enum { HISTORY_DEPTH = 256 };

typedef struct {
    scene scene;
    int document; /* changes whenever a file, a paste or a lesson replaces the whole scene */
    int lesson;
} revision;

typedef struct {
    revision revisions[HISTORY_DEPTH];
    int count, current;
} history;

/* Copies the scene. Drops whatever could have been redone, and the oldest if there is no room. */
bool history_push(history *past, const revision *latest);
void history_free(history *past);
