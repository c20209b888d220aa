#include "app/history.h"

#include <string.h>

static void drop_oldest(history *past) {
    scene_free(&past->scenes[0]);
    past->count--;
    memmove(past->scenes, past->scenes + 1, (size_t)past->count * sizeof past->scenes[0]);
}

bool history_push(history *past, const scene *latest) {
    scene copy;
    if (!scene_copy(&copy, latest))
        return false;
    while (past->count > past->current + 1)
        scene_free(&past->scenes[--past->count]);
    if (past->count == HISTORY_DEPTH)
        drop_oldest(past);
    past->current = past->count++;
    past->scenes[past->current] = copy;
    return true;
}

void history_free(history *past) {
    while (past->count > 0)
        scene_free(&past->scenes[--past->count]);
}
