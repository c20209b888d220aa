#include "export/outfile.h"

#include "base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ATTEMPTS = 1000, TEMPORARY_NAME_PART = 16 };

bool outfile_failed(const outfile *file, problem *error) {
    return fail_errno(error, "cannot write %s: ", file->target);
}

/* The temporary name is short, so that it fits wherever the target's does. */
static int open_temporary(outfile *file) {
    const char *slash = strrchr(file->target, '/');
    const int folder_size = slash ? (int)(slash + 1 - file->target) : 0;
    const char *name = file->target + folder_size;
    int name_part = (int)strnlen(name, TEMPORARY_NAME_PART);
    while ((name[name_part] & 0xC0) == 0x80 && name_part > 0)
        name_part--; /* to end on a whole character */
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        buffer temporary = {0};
        buffer_printf(&temporary, "%.*s.%.*s.%ld-%d.part", folder_size, file->target, name_part,
                      name, (long)getpid(), attempt);
        const int descriptor =
            temporary.failed
                ? -1
                : open(temporary.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_WRITE);
        if (descriptor >= 0) {
            file->temporary = temporary.bytes;
            return descriptor;
        }
        buffer_free(&temporary);
        if (errno != EEXIST)
            break;
    }
    return -1;
}

/* A rename would put a plain file where a link, a device or a protected file had been. */
static bool follow_target(outfile *file, struct stat *old, problem *error) {
    if (!S_ISREG(old->st_mode))
        return fail(error, "cannot write %s: it is not a regular file", file->target);
    if (access(file->target, W_OK) != 0)
        return outfile_failed(file, error);
    struct stat itself;
    if (lstat(file->target, &itself) != 0 || !S_ISLNK(itself.st_mode))
        return true;
    char *real = realpath(file->target, NULL);
    if (!real)
        return outfile_failed(file, error);
    free(file->target);
    file->target = real;
    return true;
}

bool outfile_open(outfile *file, const char *target, problem *error) {
    *file = (outfile){.target = strdup(target)};
    if (!file->target)
        return out_of_memory(error);
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists && !follow_target(file, &old, error))
        return false;
    const int descriptor = open_temporary(file);
    if (descriptor < 0)
        return outfile_failed(file, error);
    if (exists)
        (void)fchmod(descriptor, old.st_mode & ANYONE_MAY_ENTER); /* some disks have no modes */
    file->stream = fdopen(descriptor, "wb");
    if (file->stream)
        return true;
    close(descriptor);
    return out_of_memory(error);
}

bool outfile_close(outfile *file, problem *error) {
    if (!file->stream)
        return true;
    bool written = fflush(file->stream) == 0 && !ferror(file->stream) &&
                   (fsync(fileno(file->stream)) == 0 || errno == EINVAL);
    if (!written)
        (void)outfile_failed(file, error);
    if (fclose(file->stream) != 0 && written)
        written = outfile_failed(file, error);
    file->stream = NULL;
    return written;
}

static void forget_temporary(outfile *file) {
    free(file->temporary);
    file->temporary = NULL;
}

bool outfile_replace(outfile *file, problem *error) {
    if (!outfile_close(file, error))
        return false;
    if (rename(file->temporary, file->target) != 0)
        return outfile_failed(file, error);
    forget_temporary(file);
    return true;
}

bool capture_name(char name[PATH_SIZE], const char *folder, int number, const char *ending) {
    const bool slash = folder && *folder && folder[strlen(folder) - 1] != '/';
    errno = ENAMETOOLONG;
    return snprintf(name, PATH_SIZE, "%s%stilechase-%03d%s", folder ? folder : "", slash ? "/" : "",
                    number, ending) < PATH_SIZE;
}

/* Claiming the name with O_EXCL is safe against another tilechase, and needs no hard links. */
static bool add_to_folder(outfile *file, const char *folder, const char *ending, problem *error) {
    if (!outfile_close(file, error))
        return false;
    char name[PATH_SIZE];
    int claim = -1;
    for (int number = 1; claim < 0; number++) {
        if (!capture_name(name, folder, number, ending))
            return outfile_failed(file, error);
        claim = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE_MAY_WRITE);
        if (claim < 0 && errno != EEXIST)
            return outfile_failed(file, error);
    }
    close(claim);
    free(file->target);
    file->target = strdup(name);
    const bool placed = file->target ? outfile_replace(file, error) : out_of_memory(error);
    if (!placed)
        unlink(name);
    return placed;
}

bool outfile_begin(outfile *file, destination to, const char *ending, problem *error) {
    if (to.file)
        return outfile_open(file, to.file, error);
    /* The number is taken only at the end, so nothing about this name may stand in the way. */
    char name[PATH_SIZE];
    struct stat taken;
    int number = 1;
    while (capture_name(name, to.folder, number, ending) && lstat(name, &taken) == 0)
        number++;
    return (!to.folder || folder_make(to.folder, error)) && outfile_open(file, name, error);
}

bool outfile_place(outfile *file, destination to, const char *ending, problem *error) {
    return to.file ? outfile_replace(file, error) : add_to_folder(file, to.folder, ending, error);
}

void outfile_free(outfile *file) {
    if (file->stream)
        fclose(file->stream);
    if (file->temporary)
        unlink(file->temporary);
    forget_temporary(file);
    free(file->target);
    *file = (outfile){0};
}

bool folder_make(const char *folder, problem *error) {
    char *path = strdup(folder);
    if (!path)
        return out_of_memory(error);
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        (void)mkdir(path, ANYONE_MAY_ENTER); /* the last one reports any failure */
        *slash = '/';
    }
    free(path);
    struct stat found;
    if (mkdir(folder, ANYONE_MAY_ENTER) != 0 && errno != EEXIST)
        return fail_errno(error, "cannot make the folder %s: ", folder);
    if (stat(folder, &found) != 0 || !S_ISDIR(found.st_mode))
        return fail(error, "%s is not a folder", folder);
    return true;
}
