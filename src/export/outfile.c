#include "export/outfile.h"

#include "base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_DRAFTS = 1000, DRAFT_NAME_PART = 16 };

bool outfile_failed(const outfile *file, problem *why) {
    return fail(why, "cannot write %s: %s", file->target, strerror(errno));
}

/* The draft's name is short, so that it fits wherever the target's does. */
static int open_draft(outfile *file) {
    const char *slash = strrchr(file->target, '/');
    const int folder_size = slash ? (int)(slash + 1 - file->target) : 0;
    const char *name = file->target + folder_size;
    int name_part = (int)strnlen(name, DRAFT_NAME_PART);
    while ((name[name_part] & 0xC0) == 0x80 && name_part > 0)
        name_part--; /* to end on a whole character */
    for (int attempt = 0; attempt < MOST_DRAFTS; attempt++) {
        buffer draft = {0};
        buffer_printf(&draft, "%.*s.%.*s.%ld-%d.part", folder_size, file->target, name_part, name,
                      (long)getpid(), attempt);
        const int descriptor =
            draft.failed
                ? -1
                : open(draft.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_WRITE);
        if (descriptor >= 0) {
            file->draft = draft.bytes;
            return descriptor;
        }
        buffer_free(&draft);
        if (errno != EEXIST)
            break;
    }
    return -1;
}

/* A rename would put a plain file where a link, a device or a protected file had been. */
static bool follow_target(outfile *file, struct stat *old, problem *why) {
    if (!S_ISREG(old->st_mode))
        return fail(why, "cannot write %s: it is not a regular file", file->target);
    if (access(file->target, W_OK) != 0)
        return outfile_failed(file, why);
    struct stat itself;
    if (lstat(file->target, &itself) != 0 || !S_ISLNK(itself.st_mode))
        return true;
    char *real = realpath(file->target, NULL);
    if (!real)
        return outfile_failed(file, why);
    free(file->target);
    file->target = real;
    return true;
}

bool outfile_open(outfile *file, const char *target, problem *why) {
    *file = (outfile){.target = strdup(target)};
    if (!file->target)
        return out_of_memory(why);
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists && !follow_target(file, &old, why))
        return false;
    const int descriptor = open_draft(file);
    if (descriptor < 0)
        return outfile_failed(file, why);
    if (exists)
        (void)fchmod(descriptor, old.st_mode & ANYONE_MAY_ENTER); /* some disks have no modes */
    file->stream = fdopen(descriptor, "wb");
    if (file->stream)
        return true;
    close(descriptor);
    return out_of_memory(why);
}

bool outfile_close(outfile *file, problem *why) {
    if (!file->stream)
        return true;
    bool written = fflush(file->stream) == 0 && !ferror(file->stream) &&
                   (fsync(fileno(file->stream)) == 0 || errno == EINVAL);
    if (!written)
        (void)outfile_failed(file, why);
    if (fclose(file->stream) != 0 && written)
        written = outfile_failed(file, why);
    file->stream = NULL;
    return written;
}

static void forget_draft(outfile *file) {
    free(file->draft);
    file->draft = NULL;
}

bool outfile_replace(outfile *file, problem *why) {
    if (!outfile_close(file, why))
        return false;
    if (rename(file->draft, file->target) != 0)
        return outfile_failed(file, why);
    forget_draft(file);
    return true;
}

bool capture_name(char name[PATH_SIZE], const char *folder, int number, const char *ending) {
    const bool slash = folder && *folder && folder[strlen(folder) - 1] != '/';
    errno = ENAMETOOLONG;
    return snprintf(name, PATH_SIZE, "%s%stilechase-%03d%s", folder ? folder : "", slash ? "/" : "",
                    number, ending) < PATH_SIZE;
}

/* Claiming the name with O_EXCL is safe against another tilechase, and needs no hard links. */
static bool add_to_folder(outfile *file, const char *folder, const char *ending, problem *why) {
    if (!outfile_close(file, why))
        return false;
    char name[PATH_SIZE];
    int claim = -1;
    for (int number = 1; claim < 0; number++) {
        if (!capture_name(name, folder, number, ending))
            return outfile_failed(file, why);
        claim = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_WRITE);
        if (claim < 0 && errno != EEXIST)
            return outfile_failed(file, why);
    }
    close(claim);
    free(file->target);
    file->target = strdup(name);
    const bool placed = file->target ? outfile_replace(file, why) : out_of_memory(why);
    if (!placed)
        unlink(name);
    return placed;
}

bool outfile_begin(outfile *file, destination to, const char *ending, problem *why) {
    if (to.file)
        return outfile_open(file, to.file, why);
    /* The number is taken only at the end, so nothing about this name may stand in the way. */
    char name[PATH_SIZE];
    struct stat taken;
    int number = 1;
    while (capture_name(name, to.folder, number, ending) && lstat(name, &taken) == 0)
        number++;
    return (!to.folder || folder_make(to.folder, why)) && outfile_open(file, name, why);
}

bool outfile_place(outfile *file, destination to, const char *ending, problem *why) {
    return to.file ? outfile_replace(file, why) : add_to_folder(file, to.folder, ending, why);
}

void outfile_free(outfile *file) {
    if (file->stream)
        fclose(file->stream);
    if (file->draft)
        unlink(file->draft);
    forget_draft(file);
    free(file->target);
    *file = (outfile){0};
}

bool folder_make(const char *folder, problem *why) {
    char *path = strdup(folder);
    if (!path)
        return out_of_memory(why);
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        (void)mkdir(path, ANYONE_MAY_ENTER); /* the last one reports any failure */
        *slash = '/';
    }
    free(path);
    struct stat found;
    if (mkdir(folder, ANYONE_MAY_ENTER) != 0 && errno != EEXIST)
        return fail(why, "cannot make the folder %s: %s", folder, strerror(errno));
    if (stat(folder, &found) != 0 || !S_ISDIR(found.st_mode))
        return fail(why, "%s is not a folder", folder);
    return true;
}
