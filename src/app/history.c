#include "app/history.h"

#include <string.h>

static void drop_oldest(history *past) {
    scene_free(&past->revisions[0].scene);
    past->count--;
    memmove(past->revisions, past->revisions + 1, (size_t)past->count * sizeof past->revisions[0]);
}

bool history_push(history *past, const revision *latest) {
    const revision *current = &past->revisions[past->current];
    if (past->count > 0 && current->document == latest->document &&
        scene_equals(&current->scene, &latest->scene))
        return true;
    revision copy = *latest;
    if (!scene_copy(&copy.scene, &latest->scene))
        return false;
    while (past->count > past->current + 1)
        scene_free(&past->revisions[--past->count].scene);
    if (past->count == HISTORY_DEPTH)
        drop_oldest(past);
    past->current = past->count++;
    past->revisions[past->current] = copy;
    return true;
}

void history_free(history *past) {
    while (past->count > 0)
        scene_free(&past->revisions[--past->count].scene);
}
