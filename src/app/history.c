#include "app/history.h"

#include "scene/keys.h"

#include <string.h>

enum { MOST_BYTES = 64 << 20, TILES_PER_BYTE = 4 };

static size_t bytes_held(const history *past) {
    size_t bytes = 0;
    for (int i = 0; i < past->count; i++) {
        const scene *kept = &past->revisions[i].scene;
        const bool shares_grid =
            i > 0 && kept->chase.grid == past->revisions[i - 1].scene.chase.grid;
        const int32_t tiles = shares_grid ? 0 : kept->chase.size.col * kept->chase.size.row;
        bytes += (size_t)(tiles / TILES_PER_BYTE) + kept->chase.moves.size;
        bytes += board_has_costs(&kept->chase) ? (size_t)tiles : 0;
        if (i == 0 || kept->figure.notes != past->revisions[i - 1].scene.figure.notes)
            bytes += (size_t)notes_count(kept->figure.notes) * sizeof(note);
    }
    return bytes;
}

static void revision_free(revision *freed) {
    scene_free(&freed->scene);
    save_state_release(freed->saving);
}

static void drop_oldest(history *past) {
    revision_free(&past->revisions[0]);
    past->count--;
    memmove(past->revisions, past->revisions + 1, (size_t)past->count * sizeof past->revisions[0]);
}

bool history_push(history *past, const scene *latest, save_state *saving) {
    const revision *current = &past->revisions[past->current];
    if (past->count > 0 && current->saving == saving && scene_equals(&current->scene, latest))
        return true;
    revision added;
    if (!scene_copy(&added.scene, latest))
        return false;
    added.saving = save_state_retain(saving);
    while (past->count > past->current + 1)
        revision_free(&past->revisions[--past->count]);
    while (past->count == HISTORY_DEPTH || (past->count > 1 && bytes_held(past) > MOST_BYTES))
        drop_oldest(past);
    past->current = past->count++;
    past->revisions[past->current] = added;
    return true;
}

bool history_can_move(const history *past, int revisions) {
    const int to = past->current + revisions;
    return to >= 0 && to < past->count;
}

void history_free(history *past) {
    while (past->count > 0)
        revision_free(&past->revisions[--past->count]);
}
