#include "window/recovery_file.h"

#include "app/unsaved_work.h"
#include "base/utf8.h"
#include "formats/scene_text.h"
#include "os/outfile.h"
#include "os/system.h"
#include "os/user_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char PREFIX[] = "unsaved-";
static const char ENDING[] = ".scene";

/* An empty file beside the work. */
static file_path declined_mark(const char *path) {
    return path_of("%s.declined", path);
}

static void write_header(const scene *work, const scene_file *original, buffer *text) {
    buffer path = {0};
    user_file_add_path(&path, original->path);
    work_header_write(work, original->digest, buffer_text(&path), text);
    text->failed |= path.failed;
    buffer_free(&path);
}

/* Returns the title. Without its header the work is still good, but has no original. */
static phrase read_header(const char *path, scene_file *original) {
    buffer text = user_file_read(USER_STATE, path_name(path));
    const work_header header = work_header_read(buffer_text(&text));
    buffer escaped = {0};
    buffer_add(&escaped, header.path, (size_t)header.path_size);
    *original = (scene_file){.digest = header.digest};
    memcpy(original->path, user_file_parse_path(buffer_text(&escaped)).text, PATH_SIZE);
    buffer_free(&escaped);
    phrase title = phrase_of("%s", *original->path      ? path_name(original->path)
                                   : *header.title.text ? header.title.text
                                                        : path_name(path));
    utf8_make_printable(title.text);
    buffer_free(&text);
    return title;
}

/* The process's number keeps two windows apart, and one window writes one file at a time. */
static file_path unused_path(void) {
    const phrase stamp = clock_format(clock_calendar(), "%Y%m%d-%H%M%S");
    for (int number = 1;; number++) {
        const phrase name =
            phrase_of("%s%s-%ld-%d%s", PREFIX, stamp.text, system_process_id(), number, ENDING);
        const file_path path = path_in(user_folder(USER_STATE).text, name.text);
        if (!file_exists(path.text))
            return path;
    }
}

static bool replace_locked(recovery_file *file, const buffer *text, problem *error) {
    outfile out;
    const destination to = {.file = file->path.text, .is_private = true};
    const bool written = outfile_open(&out, to, "", error) &&
                         outfile_fill(&out, text->bytes, text->size, error) &&
                         outfile_place_locked(&out, &file->lock, error);
    outfile_free(&out);
    return written;
}

bool recovery_file_write(recovery_file *file, const scene *work, const scene_file *original,
                         problem *error) {
    /* Every time, in case it was cleared out under a running window. */
    if (!user_folder_make(USER_STATE, error))
        return false;
    if (!*file->path.text)
        file->path = unused_path();
    buffer text = {0};
    write_header(work, original, &text);
    scene_write(work, &text);
    const bool written = text.failed ? out_of_memory(error) : replace_locked(file, &text, error);
    buffer_free(&text);
    return written;
}

bool recovery_file_claim(recovery_file *file, const char *path, scene_file *original,
                         problem *error) {
    file->path = path_of("%s", path);
    file->lock = file_try_lock(path, LOCK_TO_WRITE);
    if (!file->lock)
        return errno == EWOULDBLOCK ? fail(error, "problem.work-is-open")
                                    : fail_errno(error, "problem.cannot-read", path);
    read_header(path, original);
    file_remove(declined_mark(path).text);
    return true;
}

void recovery_file_release(recovery_file *file) {
    file_unlock(file->lock);
    *file = (recovery_file){0};
}

void recovery_file_remove(recovery_file *file) {
    if (file->lock) {
        file_remove(file->path.text);
        file_remove(declined_mark(file->path.text).text);
    }
    recovery_file_release(file);
}

static bool has_recovery_name(const char *path) {
    return strncmp(path_name(path), PREFIX, strlen(PREFIX)) == 0 &&
           strcmp(path_ending(path), ENDING) == 0;
}

bool recovery_file_is(const char *path) {
    return has_recovery_name(path) &&
           files_are_same(user_folder(USER_STATE).text, path_folder(path_absolute(path).text).text);
}

/* If the mark cannot be made, the work is only offered once more. */
void recovery_file_decline(const char *path) {
    file_create(declined_mark(path).text, FOR_OWNER);
}

static void add_entry(const char *path, void *entries) {
    file_lock *lock = has_recovery_name(path) ? file_try_lock(path, LOCK_TO_READ) : NULL;
    if (!lock)
        return;
    file_unlock(lock);
    scene_file original;
    const recovery_entry entry = {path_of("%s", path), read_header(path, &original),
                                  file_changed_at(path), file_exists(declined_mark(path).text)};
    buffer_add(entries, &entry, sizeof entry);
}

static int newest_first(const void *a, const void *b) {
    const int64_t first = ((const recovery_entry *)a)->written;
    const int64_t second = ((const recovery_entry *)b)->written;
    return (first < second) - (first > second);
}

void recovery_file_list(buffer *entries) {
    const file_path folder = user_folder(USER_STATE);
    if (*folder.text)
        folder_visit(folder.text, add_entry, entries);
    if (entries->size)
        qsort(entries->bytes, entries->size / sizeof(recovery_entry), sizeof(recovery_entry),
              newest_first);
}
