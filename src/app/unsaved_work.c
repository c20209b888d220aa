#include "app/unsaved_work.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- Following the documents ---- */

void tracker_written(work_tracker *tracker, tracked_document *tracked, const problem *failure) {
    if (tracked)
        tracked->needs_retry = failure != NULL;
    if (failure && !tracker->failing)
        app_warn_of(tracker->app, "notice.not-kept", failure);
    tracker->failing = failure != NULL;
    if (failure)
        tracker->failure = *failure;
}

static void report_no_memory(work_tracker *tracker, tracked_document *tracked) {
    problem error;
    (void)out_of_memory(&error);
    tracker_written(tracker, tracked, &error);
}

static tracked_document *track(work_tracker *tracker, document_state state) {
    tracked_document *made = calloc(1, tracker->store->record_size);
    if (!made) {
        report_no_memory(tracker, NULL);
        return NULL;
    }
    *made = (tracked_document){state.id, state.version, *state.file, .next = tracker->documents};
    tracker->documents = made;
    return made;
}

/* Takes `*link` out of the list. Out of memory it stays, for the next update to try again. */
static bool untrack(work_tracker *tracker, tracked_document **link, bool stays) {
    tracked_document *next = (*link)->next;
    if (!tracker->store->close(tracker, *link, stays))
        return false;
    *link = next;
    return true;
}

/* The link that points to the document, or else the NULL at the end of the list. */
static tracked_document **find(work_tracker *tracker, int id) {
    tracked_document **link = &tracker->documents;
    while (*link && (*link)->id != id)
        link = &(*link)->next;
    return link;
}

static bool is_current(const tracked_document *tracked, document_state state, tracker_pace pace) {
    return tracked->version == state.version && tracked->original.digest == state.file->digest &&
           strcmp(tracked->original.path, state.file->path) == 0 &&
           !(pace == PACE_RETRY && tracked->needs_retry);
}

/* True if it is left waiting. */
static bool update_document(work_tracker *tracker, document_state state, tracker_pace pace) {
    tracked_document **link = find(tracker, state.id);
    if (!state.unsaved && *link)
        untrack(tracker, link, false);
    if (!state.unsaved || (*link && is_current(*link, state, pace)))
        return false;
    if (pace == PACE_GATHER)
        return true;
    tracked_document *tracked = *link ? *link : track(tracker, state);
    if (!tracked)
        return false;
    tracked->version = state.version;
    tracked->original = *state.file;
    if (!tracker->store->write(tracker, tracked, state))
        report_no_memory(tracker, tracked);
    return false;
}

static bool is_open(const app *a, int id) {
    for (int i = 0; i < app_document_count(a); i++)
        if (app_document(a, i).id == id)
            return true;
    return false;
}

/* Only the document on show is being edited, and any other may be about to leave the history. */
bool tracker_update(work_tracker *tracker, tracker_pace pace) {
    const bool waits = update_document(tracker, app_document(tracker->app, 0), pace);
    for (int i = 1, count = app_document_count(tracker->app); i < count; i++)
        update_document(tracker, app_document(tracker->app, i),
                        pace == PACE_GATHER ? PACE_NOW : pace);
    for (tracked_document **link = &tracker->documents; *link;)
        if (is_open(tracker->app, (*link)->id) || !untrack(tracker, link, true))
            link = &(*link)->next;
    return waits;
}

tracked_document *tracker_adopt(work_tracker *tracker) {
    return track(tracker, app_document(tracker->app, 0));
}

bool tracker_has_kept_all(const work_tracker *tracker) {
    for (const tracked_document *tracked = tracker->documents; tracked; tracked = tracked->next)
        if (tracked->needs_retry)
            return false;
    return true;
}

/* ---- The header ---- */

static const char TITLE_LEAD[] = "# Unsaved work: ";
static const char ORIGINAL_LEAD[] = "# Original: ";

scene work_to_keep(const app *a, document_state state) {
    if (state.id == app_document(a, 0).id)
        return app_scene_to_save(a);
    scene work = *state.scene;
    work.figure.step = work.figure.expanded = AUTOMATIC; /* an edit may have left it past the end */
    return work;
}

void work_header_write(const scene *work, uint64_t digest, const char *path, buffer *text) {
    enum { MAX_LETTERS = 24 };
    const chase_settings *board = &work->chase;
    const char *end = work->figure.caption;
    for (int i = 0; *end && i < MAX_LETTERS; i++)
        utf8_next(&end);
    buffer_printf(text, "%s%.*s%s", TITLE_LEAD, (int)(end - work->figure.caption),
                  work->figure.caption, *end ? "…" : "");
    if (*work->figure.caption)
        buffer_puts(text, "\n");
    else
        buffer_printf(text, "%d×%d, (%d,%d) → (%d,%d)\n", board->size.col, board->size.row,
                      board->start.col, board->start.row, board->end.col, board->end.row);
    if (*path)
        buffer_printf(text, "%s%016" PRIx64 " %s\n", ORIGINAL_LEAD, digest, path);
}

/* What follows `lead`, if the next line starts with that. Then `*rest` moves past the line. */
static const char *take_line(const char **rest, const char *lead) {
    const char *line = *rest, *end = strchr(line, '\n');
    if (!end || strncmp(line, lead, strlen(lead)) != 0)
        return NULL;
    *rest = end + 1;
    return line + strlen(lead);
}

work_header work_header_read(const char *text) {
    enum { HEXADECIMAL = 16 };
    work_header read = {.path = "", .rest = text};
    const char *title = take_line(&read.rest, TITLE_LEAD);
    if (title)
        read.title = phrase_of("%.*s", (int)(read.rest - 1 - title), title);
    utf8_make_printable(read.title.text);
    const char *source = take_line(&read.rest, ORIGINAL_LEAD);
    char *end = NULL;
    if (source)
        read.digest = strtoull(source, &end, HEXADECIMAL);
    if (end && *end == ' ' && end < read.rest) {
        read.path = end + 1;
        read.path_size = (int)(read.rest - 1 - read.path);
    }
    return read;
}

sentence work_description(language in, const char *key, const char *title, const char *day,
                          const char *time) {
    return tr_sentence(in, key, title,
                       day ? phrase_of("%s %s", day, time).text : tr(in, "recovery.today", time));
}
