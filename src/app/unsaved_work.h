/* The app's side of keeping unsaved work: which documents need a stored copy and when, and what
 * such a copy is called. Where it goes is up to the platform. */
#pragma once

#include "app/app.h"

/* ---- Following the documents ---- */

/* The first member of the platform's own record, which starts zeroed. */
typedef struct tracked_document {
    int id;
    uint64_t version; /* this and `original` are as last sent to be written */
    scene_file original;
    bool needs_retry; /* the store does not have that version */
    struct tracked_document *next;
} tracked_document;

typedef struct work_tracker work_tracker;

/* Both functions may end later, and are false if they are out of memory and have done nothing. */
typedef struct {
    size_t record_size;
    /* Ends in tracker_written. */
    bool (*write)(work_tracker *tracker, tracked_document *tracked, document_state state);
    /* Frees the record. The copy stays if undo can no longer reach the work, and goes if it is
     * saved. */
    bool (*close)(work_tracker *tracker, tracked_document *tracked, bool stays);
} work_store;

struct work_tracker {
    app *app;
    const work_store *store;
    tracked_document *documents;
    bool failing; /* the last write failed, and the user has been told */
    problem failure;
};

typedef enum {
    PACE_GATHER, /* edits to the document on show wait for a later update */
    PACE_NOW,
    PACE_RETRY /* and what has failed is tried again */
} tracker_pace;

/* After anything that may change a document. True if an edit is waiting. */
bool tracker_update(work_tracker *tracker, tracker_pace pace);
/* Starts to follow the document on show, whose copy exists already. NULL when out of memory. */
tracked_document *tracker_adopt(work_tracker *tracker);
/* `failure` is NULL for success. The user is told only of the first in a row. */
void tracker_written(work_tracker *tracker, tracked_document *tracked, const problem *failure);
bool tracker_has_kept_all(const work_tracker *tracker);

/* ---- A copy is a scene file, whose first comments say what it is ---- */

typedef struct {
    phrase title;     /* the caption, or else the board and its ends; "" with no header */
    uint64_t digest;  /* these three are of the file that it should be saved to */
    const char *path; /* in the text, where a line's end follows it */
    int path_size;    /* 0 if there is none */
    const char *rest;
} work_header;

/* A shallow copy of the document, at the step on show if it is the one on show. */
scene work_to_keep(const app *a, document_state state);
/* The path must be one line. */
void work_header_write(const scene *work, uint64_t digest, const char *path, buffer *text);
work_header work_header_read(const char *text);

/* `day` is NULL for today. */
sentence work_description(language in, const char *key, const char *title, const char *day,
                          const char *time);
