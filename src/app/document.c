#include "app/document.h"

#include "scene/keys.h"

static save_state *current_saving(const document *doc) {
    return doc->history.revisions[doc->history.current].saving;
}

const save_state *document_saving(const document *doc) {
    return current_saving(doc);
}

void document_free(document *doc) {
    scene_free(&doc->scene);
    history_free(&doc->history);
}

/* The language belongs to the user and not to a scene, so no undo brings back another. */
static void share_view_with_history(document *doc) {
    for (int i = 0; i < doc->history.count; i++) {
        revision *past = &doc->history.revisions[i];
        for (scene_key key = 0; key < KEY_COUNT; key++)
            if (key_changes(key) == CHANGED_VIEW &&
                (key == KEY_LANG || past->saving == current_saving(doc)))
                key_set_number(&past->scene, key, key_number(&doc->scene, key));
    }
}

bool document_open(document *doc, const opened_scene *opened) {
    scene shown;
    if (!scene_copy(&shown, opened->scene))
        return false;
    save_state *saving = save_state_create(++doc->opened_count, opened);
    const bool pushed = saving && history_push(&doc->history, &shown, saving);
    save_state_release(saving);
    scene_free(pushed ? &doc->scene : &shown);
    if (pushed) {
        doc->scene = shown;
        share_view_with_history(doc);
    }
    return pushed;
}

scene_change document_edit(document *doc, scene_edit edit) {
    const scene_change change = scene_apply(&doc->scene, edit);
    if (change == CHANGED_VIEW)
        share_view_with_history(doc);
    if (change != CHANGED_NOTHING)
        save_state_update(current_saving(doc), &doc->scene);
    return change;
}

bool document_commit(document *doc) {
    return history_push(&doc->history, &doc->scene, current_saving(doc));
}

scene_change document_move(document *doc, int revisions) {
    if (!history_can_move(&doc->history, revisions))
        return CHANGED_NOTHING;
    scene shown;
    if (!scene_copy(&shown, &doc->history.revisions[doc->history.current + revisions].scene))
        return CHANGE_FAILED;
    const bool same_chase = scene_chases_equal(&shown, &doc->scene);
    scene_free(&doc->scene);
    doc->scene = shown;
    doc->history.current += revisions;
    save_state_update(current_saving(doc), &doc->scene);
    return same_chase ? CHANGED_CONTENT : CHANGED_CHASE;
}

/* The revisions of one opened scene lie together, and the one nearest the current was seen last. */
static bool is_latest_of_another(const history *past, int index) {
    if (index == past->current)
        return false;
    const int nearer = index < past->current ? index + 1 : index - 1;
    return past->revisions[index].saving != past->revisions[nearer].saving;
}

int document_state_count(const document *doc) {
    int count = 1;
    for (int i = 0; i < doc->history.count; i++)
        count += is_latest_of_another(&doc->history, i);
    return count;
}

static const revision *revision_of_state(const history *past, int index) {
    for (int i = 0; i < past->count; i++)
        if (is_latest_of_another(past, i) && --index == 0)
            return &past->revisions[i];
    return &past->revisions[past->current];
}

document_state document_state_at(const document *doc, int index) {
    const revision *latest = revision_of_state(&doc->history, index);
    const save_state *saving = latest->saving;
    return (document_state){saving->id, index == 0 ? &doc->scene : &latest->scene, &saving->file,
                            saving->version, saving->unsaved};
}

void document_mark_saved(document *doc, int id, const scene_file *file, const scene *saved) {
    for (int i = 0, count = document_state_count(doc); i < count; i++) {
        save_state *saving = revision_of_state(&doc->history, i)->saving;
        if (saving->id != id)
            continue;
        save_state_mark_saved(saving, file, saved);
        save_state_update(saving, document_state_at(doc, i).scene);
    }
}
