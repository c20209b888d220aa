#include "web/app/stored_work.h"

#include "base/utf8.h"
#include "formats/scene_text.h"
#include "scene/values.h"
#include "web/app/browser.h"
#include "web/app/open.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Version 1.1 had one piece, with no header, whose whole key is this prefix. */
static const char PREFIX[] = "work";
static const char ON_SHOW[] = "tab-work";
static const char WRITTEN_LEAD[] = "# Written: ";

typedef struct {
    tracked_document tracked;
    phrase key;        /* "" if it has no copy */
    bool is_inherited; /* so the key may still be another tab's */
} tracked_piece;

static phrase declined_mark(const char *key) {
    return phrase_of("declined.%s", key);
}

static void remove_piece(const char *key) {
    storage_write(key, NULL);
    storage_write(declined_mark(key).text, NULL);
}

static bool is_stored(const char *key) {
    char *text = storage_read(key);
    const bool found = text != NULL;
    free(text);
    return found;
}

static work_header header_of(const char *text, double *written) {
    enum { DECIMAL = 10 };
    char *end = NULL;
    const bool is_dated = strncmp(text, WRITTEN_LEAD, strlen(WRITTEN_LEAD)) == 0;
    *written = is_dated ? (double)strtoull(text + strlen(WRITTEN_LEAD), &end, DECIMAL) : 0;
    return work_header_read(end && *end == '\n' ? end + 1 : text);
}

/* ---- This tab's own ---- */

static phrase new_key(void) {
    return phrase_of("%s.%s-%s", PREFIX, digits(calendar_now()), digits(random_number()));
}

static void write_text(const app *a, document_state state, buffer *text) {
    const scene work = work_to_keep(a, state);
    buffer_printf(text, "%s%s\n", WRITTEN_LEAD, digits(calendar_now()));
    work_header_write(&work, 0, state.file->path, text);
    buffer_puts(text, state.comments);
    scene_write(&work, text);
}

static void store_text(work_tracker *tracker, tracked_piece *piece, const char *text) {
    const bool moves = piece->is_inherited || !*piece->key.text;
    const phrase key = moves ? new_key() : piece->key;
    const storage_result result = storage_write(key.text, text);
    if (result != STORAGE_WRITTEN) {
        problem error;
        problem_set(&error, false,
                    result == STORAGE_FULL ? "problem.storage-full" : "problem.storage-refused");
        tracker_written(tracker, &piece->tracked, &error);
        return;
    }
    if (piece->is_inherited)
        remove_piece(piece->key.text);
    storage_write(declined_mark(key.text).text, NULL);
    piece->key = key;
    piece->is_inherited = false;
    tracker_written(tracker, &piece->tracked, NULL);
}

static bool write_piece(work_tracker *tracker, tracked_document *tracked, document_state state) {
    buffer text = {0};
    write_text(tracker->app, state, &text);
    const bool whole = !text.failed;
    if (whole)
        store_text(tracker, (tracked_piece *)tracked, text.bytes);
    buffer_free(&text);
    return whole;
}

static bool close_piece(work_tracker *tracker, tracked_document *tracked, bool stays) {
    (void)tracker;
    tracked_piece *piece = (tracked_piece *)tracked;
    if (!stays && *piece->key.text)
        remove_piece(piece->key.text);
    free(piece);
    return true;
}

static tracked_piece *piece_on_show(const stored_work *work) {
    tracked_document *one = work->tracker.documents;
    while (one && one->id != app_document(work->tracker.app, 0).id)
        one = one->next;
    return (tracked_piece *)one;
}

static tracked_piece *holder_of(const stored_work *work, const char *key) {
    tracked_document *one = work->tracker.documents;
    while (one && strcmp(((tracked_piece *)one)->key.text, key) != 0)
        one = one->next;
    return (tracked_piece *)one;
}

/* A document that only undo can reach does not put that copy back. */
static void let_go(stored_work *work, const char *key) {
    tracked_piece *holder = holder_of(work, key);
    if (!holder)
        return;
    holder->key = (phrase){""};
    holder->is_inherited = holder->tracked.needs_retry = false;
}

static void write_changes(stored_work *work) {
    tracker_update(&work->tracker, PACE_RETRY);
    const tracked_piece *shown = piece_on_show(work);
    storage_write(ON_SHOW, shown && !shown->tracked.needs_retry ? shown->key.text : NULL);
    ask_before_leaving(!tracker_has_kept_all(&work->tracker));
}

/* ---- The list ---- */

static int piece_count(const stored_work *work) {
    return (int)(work->pieces.size / sizeof(work_piece));
}

static const work_piece *piece_at(const stored_work *work, int index) {
    return (const work_piece *)(const void *)work->pieces.bytes + index;
}

static void add_piece(buffer *pieces, phrase key) {
    char *text = storage_read(key.text);
    if (!text)
        return;
    work_piece piece = {.key = key};
    const work_header header = header_of(text, &piece.written);
    piece.title =
        header.path_size ? phrase_of("%.*s", header.path_size, header.path) : header.title;
    buffer_add(pieces, &piece, sizeof piece);
    free(text);
}

static int newest_first(const void *a, const void *b) {
    const work_piece *first = a, *second = b;
    return first->written == second->written  ? strcmp(first->key.text, second->key.text)
           : first->written < second->written ? 1
                                              : -1;
}

static void read_pieces(stored_work *work) {
    const tracked_piece *shown = piece_on_show(work);
    char *keys = storage_keys(PREFIX);
    buffer_free(&work->pieces);
    for (const char *next = keys ? keys : ""; *next; next += strspn(next, "\n")) {
        const size_t size = strcspn(next, "\n");
        const phrase key = phrase_of("%.*s", (int)size, next);
        if (!shown || strcmp(shown->key.text, key.text) != 0)
            add_piece(&work->pieces, key);
        next += size;
    }
    free(keys);
    if (piece_count(work))
        qsort(work->pieces.bytes, (size_t)piece_count(work), sizeof(work_piece), newest_first);
    work->listed_for = app_document(work->tracker.app, 0).id;
}

static sentence describe(const work_piece *piece, language in, const char *key) {
    if (piece->written == 0)
        return tr_sentence(in, "recovery.last-visit");
    char *day = calendar_day(piece->written), *time = calendar_time(piece->written);
    const sentence said = work_description(in, key, piece->title.text, day, time);
    free(day);
    free(time);
    return said;
}

/* The one on offer for as long as it lasts, and otherwise the newest that nobody has declined. */
static const work_piece *piece_to_offer(const stored_work *work) {
    const work_piece *newest = NULL;
    for (int i = 0; work->is_offering && i < piece_count(work); i++) {
        const work_piece *one = piece_at(work, i);
        if (strcmp(one->key.text, work->offered.text) == 0)
            return one;
        if (!newest && !holder_of(work, one->key.text) &&
            !is_stored(declined_mark(one->key.text).text))
            newest = one;
    }
    return newest;
}

static void show_offer(stored_work *work) {
    app *a = work->tracker.app;
    const work_piece *piece = piece_to_offer(work);
    work->is_offering = piece != NULL;
    work->offered = piece ? piece->key : (phrase){""};
    if (!piece) {
        app_offer_restore(a, NULL);
        return;
    }
    const sentence offer = describe(piece, app_language(a), "recovery.offer");
    const int others = piece_count(work) - 1;
    app_offer_restore(a, others
                             ? tr(app_language(a), "recovery.and-more", offer.text, digits(others))
                             : offer.text);
}

static void show_list(stored_work *work) {
    app *a = work->tracker.app;
    read_pieces(work);
    phrase names[MAX_RECENT];
    const int count = piece_count(work) < MAX_RECENT ? piece_count(work) : MAX_RECENT;
    for (int i = 0; i < count; i++) {
        names[i] =
            phrase_of("%s", describe(piece_at(work, i), app_language(a), "recovery.entry").text);
        utf8_make_printable(names[i].text);
    }
    app_list_recent(a, names, count, count);
    show_offer(work);
}

void stored_work_begin(stored_work *work, app *a) {
    static const work_store browser = {sizeof(tracked_piece), write_piece, close_piece};
    *work = (stored_work){.tracker = {.app = a, .store = &browser}, .is_offering = true};
    show_list(work);
}

/* The step on show is stored too, though it is no edit. */
void stored_work_keep(stored_work *work) {
    tracked_piece *shown = piece_on_show(work);
    if (shown)
        shown->tracked.needs_retry = true;
    write_changes(work);
    if (work->listed_for != app_document(work->tracker.app, 0).id)
        show_list(work);
}

void stored_work_refresh(stored_work *work) {
    for (tracked_document *one = work->tracker.documents; one; one = one->next) {
        const char *key = ((tracked_piece *)one)->key.text;
        one->needs_retry |= *key && !is_stored(key);
    }
    write_changes(work);
    show_list(work);
}

/* ---- Restoring and discarding ---- */

static bool open_piece(app *a, const char *text) {
    const work_header header = header_of(text, &(double){0});
    const sentence name = tr_sentence(app_language(a), "recovery.last-visit");
    scene_file original = {0};
    snprintf(original.path, PATH_SIZE, "%.*s", header.path_size, header.path);
    return open_work(a, (source){header.rest, strlen(header.rest), name.text, 0}, &original);
}

/* A damaged piece stays, but would otherwise be offered at every visit. */
static bool restore(stored_work *work, phrase key) {
    char *text = storage_read(key.text);
    const bool shown = text && open_piece(work->tracker.app, text);
    if (text && !shown)
        storage_write(declined_mark(key.text).text, "yes");
    free(text);
    if (!shown)
        return false;
    let_go(work, key.text);
    tracked_piece *piece = (tracked_piece *)tracker_adopt(&work->tracker);
    if (piece) {
        piece->key = key;
        piece->is_inherited = true;
    }
    stored_work_keep(work);
    return true;
}

bool stored_work_resume(stored_work *work) {
    char *key = storage_read(ON_SHOW);
    const bool shown = key && restore(work, phrase_of("%s", key));
    free(key);
    return shown;
}

static bool holds_scene(const char *key, const char *scene_text) {
    char *text = storage_read(key);
    const char *rest = text;
    while (rest && *rest == '#' && strchr(rest, '\n'))
        rest = strchr(rest, '\n') + 1;
    const bool same = rest && strcmp(rest, scene_text) == 0;
    free(text);
    return same;
}

bool stored_work_open_equal(stored_work *work, const char *scene_text) {
    for (int i = 0; i < piece_count(work); i++)
        if (holds_scene(piece_at(work, i)->key.text, scene_text))
            return restore(work, piece_at(work, i)->key);
    return false;
}

static void restore_chosen(stored_work *work, phrase key) {
    app *a = work->tracker.app;
    work->is_offering = false;
    if (restore(work, key) && !app_has_warning(a))
        app_tell(a, "notice.restored", "");
}

/* If a mark cannot be stored, that work is only offered once more. */
static void decline_all(stored_work *work) {
    work->is_offering = false;
    for (int i = 0; i < piece_count(work); i++)
        storage_write(declined_mark(piece_at(work, i)->key.text).text, "yes");
}

static void discard(stored_work *work, const work_piece *piece) {
    app *a = work->tracker.app;
    let_go(work, piece->key.text);
    remove_piece(piece->key.text);
    app_tell(a, "notice.discarded", describe(piece, app_language(a), "recovery.entry").text);
}

void stored_work_serve(stored_work *work, request wanted) {
    const bool is_listed = wanted.value < piece_count(work);
    if (wanted.kind == REQUEST_RESTORE)
        restore_chosen(work, work->offered);
    else if (wanted.kind == REQUEST_DECLINE_RESTORE)
        decline_all(work);
    else if (wanted.kind == REQUEST_OPEN_RECENT && is_listed)
        restore_chosen(work, piece_at(work, wanted.value)->key);
    else if (wanted.kind == REQUEST_DISCARD_WORK && is_listed)
        discard(work, piece_at(work, wanted.value));
    stored_work_refresh(work);
}
