/* The scene on show, its file and its undo history. Nothing else changes the scene. */
#pragma once

#include "app/history.h"
#include "scene/edit.h"

/* A zeroed one is ready for document_open. */
typedef struct {
    scene scene; /* runs ahead of the history until a commit, as in the middle of a drag */
    history history;
    int opened_count;
} document;

void document_free(document *doc);
bool document_open(document *doc, const opened_scene *opened); /* false when out of memory */
scene_change document_edit(document *doc, scene_edit edit);
bool document_commit(document *doc); /* makes the edits so far one step of the history */
/* -1 is undo, 1 is redo, and 0 takes back the edits since the last commit. */
scene_change document_move(document *doc, int revisions);

const save_state *document_saving(const document *doc);

int document_state_count(const document *doc);
document_state document_state_at(const document *doc, int index);
void document_mark_saved(document *doc, int id, const scene_file *file, const scene *saved);
