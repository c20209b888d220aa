#include "os/outfile.h"

#include "base/buffer.h"
#include "os/signals.h"
#include "os/spawn.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Without it, Windows turns each \n in a picture into \r\n. */
#ifndef O_BINARY
#define O_BINARY 0
#endif

enum { MAX_LINKS = 40, SHARED_MODE = 0666, PRIVATE_MODE = 0600 };

/* A draft is named for its machine and its process, which tell whether it has been abandoned. */
static const char DRAFT_PATTERN[] = ".tilechase-*-*-*.part";

static phrase own_draft_start(void) {
    return phrase_of(".tilechase-%08x-", g_str_hash(g_get_host_name()));
}

static bool is_abandoned(const char *draft) {
    const phrase own = own_draft_start();
    if (g_get_real_time() - file_changed_at(draft) > G_TIME_SPAN_DAY)
        return true;
    if (!g_str_has_prefix(path_name(draft), own.text))
        return false;
    const long writer = strtol(path_name(draft) + strlen(own.text), NULL, 10);
    return writer > 0 && process_has_ended(writer);
}

static void sweep_entry(const char *path, void *unused) {
    (void)unused;
    if (g_pattern_match_simple(DRAFT_PATTERN, path_name(path)) && is_abandoned(path))
        file_remove(path);
}

void drafts_sweep(const char *folder) {
    folder_visit(folder, sweep_entry, NULL);
}

file_path destination_name(destination to, int number, const char *ending) {
    if (!to.stem)
        return path_in(to.folder, phrase_of("tilechase-%03d%s", number, ending).text);
    return number == 1 ? path_of("%s%s", to.stem, ending)
                       : path_of("%s-%d%s", to.stem, number, ending);
}

bool outfile_failed(const outfile *file, problem *error) {
    return fail_errno(error, "problem.cannot-write", file->target);
}

static void set_target(outfile *file, const char *path) {
    g_free(file->target);
    file->target = g_strdup(path);
}

static bool open_draft(outfile *file, int mode, problem *error) {
    const file_path folder = path_folder(file->target);
    if (!file->to.is_swept)
        drafts_sweep(folder.text);
    file_path draft =
        path_of("%s%s%ld-XXXXXX.part", folder.text, own_draft_start().text, system_process_id());
    const int descriptor = g_mkstemp_full(draft.text, O_WRONLY | O_BINARY, mode);
    if (descriptor < 0)
        return outfile_failed(file, error);
    file->draft = g_strdup(draft.text);
    file->stream = fdopen(descriptor, "wb");
    if (!file->stream)
        g_close(descriptor, NULL);
    return file->stream || out_of_memory(error);
}

/* A rename would put a plain file where a link had been. realpath cannot do this, since the last
 * link may name a file that is not there yet. */
static bool follow_links(outfile *file, problem *error) {
    for (int links = 0; links < MAX_LINKS; links++) {
        g_autofree char *link = g_file_read_link(file->target, NULL);
        if (!link)
            return true;
        set_target(file, path_is_absolute(link)
                             ? link
                             : path_in(path_folder(file->target).text, link).text);
    }
    errno = ELOOP;
    return outfile_failed(file, error);
}

/* A rename would also replace a device or a protected file. */
static bool check_replaceable(const outfile *file, entry_kind old, problem *error) {
    if (old != ENTRY_FILE)
        return fail(error, "problem.write-not-regular", file->target);
    if (g_access(file->target, W_OK) != 0)
        return outfile_failed(file, error);
    return !file->to.may_replace || file->to.may_replace(file->to.context, file->target, error);
}

static bool open_named(outfile *file, int new_mode, problem *error) {
    const entry_kind old = file_kind(path_absolute(file->target).text);
    /* A link that the system refuses to follow is not followed here either. */
    if (old == ENTRY_UNREACHABLE)
        return outfile_failed(file, error);
    if (old == ENTRY_MISSING)
        return follow_links(file, error) && open_draft(file, new_mode, error);
    if (!check_replaceable(file, old, error) || !follow_links(file, error) ||
        !open_draft(file, PRIVATE_MODE, error))
        return false;
    file->in_place = !draft_copy_attributes(file);
    return true;
}

bool outfile_open(outfile *file, destination to, const char *ending, problem *error) {
    *file = (outfile){.target = g_strdup(to.file), .to = to, .ending = ending};
    const int mode = to.is_private ? PRIVATE_MODE : SHARED_MODE;
    if (to.file)
        return open_named(file, mode, error);
    int number = 1;
    do
        set_target(file, destination_name(to, number++, ending).text);
    while (file_exists(file->target));
    return (to.stem || !to.folder || folder_make(to.folder, FOR_ANYONE, error)) &&
           open_draft(file, mode, error);
}

bool outfile_close(outfile *file, problem *error) {
    if (!file->stream)
        return true;
    const bool flushed = (fflush(file->stream) == 0 && !ferror(file->stream) &&
                          (g_fsync(fileno(file->stream)) == 0 || errno == EINVAL)) ||
                         outfile_failed(file, error);
    const bool closed = fclose(file->stream) == 0;
    file->stream = NULL;
    return flushed && (closed || outfile_failed(file, error));
}

bool outfile_fill(outfile *file, const char *bytes, size_t size, problem *error) {
    return (fwrite(bytes, 1, size, file->stream) == size || outfile_failed(file, error)) &&
           outfile_close(file, error);
}

static bool write_start(FILE *stream, const char *bytes, size_t size) {
    rewind(stream);
    return (!size || fwrite(bytes, 1, size, stream) == size) &&
           (g_fsync(fileno(stream)) == 0 || errno == EINVAL);
}

/* The file is cut to size last, so only the bytes that are written over need a backup. */
static bool write_or_restore(FILE *stream, const mapped_file *draft, off_t old_size) {
    const size_t covered = MIN(draft->size, (size_t)old_size);
    g_autofree char *backup = g_try_malloc(covered + 1);
    if (!backup || fread(backup, 1, covered, stream) != covered)
        return false;
    if (write_start(stream, draft->bytes, draft->size) &&
        ftruncate(fileno(stream), (off_t)draft->size) == 0)
        return true;
    const int cause = errno;
    (void)!ftruncate(fileno(stream), old_size); /* first, to free space on the disk */
    (void)write_start(stream, backup, covered);
    errno = cause;
    return false;
}

static bool copy_in_place(const outfile *file, problem *error) {
    const signal_hold hold = signals_hold();
    mapped_file draft;
    FILE *old = file_map(file->draft, &draft) ? g_fopen(file->target, "r+b") : NULL;
    const bool copied = (old && setvbuf(old, NULL, _IONBF, 0) == 0 &&
                         write_or_restore(old, &draft, (off_t)file_size(file->target))) ||
                        outfile_failed(file, error);
    if (old)
        fclose(old); /* g_fsync has reported any failure */
    file_unmap(&draft);
    signals_release(hold);
    return copied;
}

/* An empty file claims the name, which is safe against another tilechase. */
static bool claim_name(outfile *file, problem *error) {
    for (int number = 1;; number++) {
        set_target(file, destination_name(file->to, number, file->ending).text);
        if (file_create(file->target, FOR_OWNER))
            return true;
        if (errno != EEXIST)
            return outfile_failed(file, error);
    }
}

bool outfile_place(outfile *file, problem *error) {
    const bool is_new = !file->to.file;
    if (!outfile_close(file, error) || (is_new && !claim_name(file, error)))
        return false;
    if (file->in_place)
        return copy_in_place(file, error);
    if (file_rename(file->draft, file->target)) {
        g_free(file->draft);
        file->draft = NULL;
        return true;
    }
    (void)outfile_failed(file, error);
    if (is_new)
        file_remove(file->target);
    return false;
}

void outfile_free(outfile *file) {
    if (file->stream)
        fclose(file->stream);
    if (file->draft)
        file_remove(file->draft);
    g_free(file->draft);
    g_free(file->target);
    *file = (outfile){0};
}
