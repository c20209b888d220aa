#include "app/history.h"

#include "scene/keys.h"

#include <string.h>

enum { MOST_BYTES = 64 << 20, TILES_PER_BYTE = 4 };

static size_t bytes_held(const history *past) {
    size_t bytes = 0;
    for (int i = 0; i < past->count; i++) {
        const scene *kept = &past->revisions[i].scene;
        bytes += (size_t)(kept->chase.size.col * kept->chase.size.row / TILES_PER_BYTE) +
                 kept->chase.moves.size;
    }
    return bytes;
}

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
    while (past->count == HISTORY_DEPTH || (past->count > 1 && bytes_held(past) > MOST_BYTES))
        drop_oldest(past);
    past->current = past->count++;
    past->revisions[past->current] = copy;
    return true;
}

void history_free(history *past) {
    while (past->count > 0)
        scene_free(&past->revisions[--past->count].scene);
}
