#include "os/outfile.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif
#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { ALL_MODE_BITS = 07777, NANOSECONDS_A_MICROSECOND = 1000 };

bool file_inspect(const char *path, file_facts *found) {
    struct stat file;
    if ((strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &file) : stat(path, &file)) != 0)
        return false;
    *found = (file_facts){.kind = S_ISREG(file.st_mode)   ? ENTRY_FILE
                                  : S_ISDIR(file.st_mode) ? ENTRY_FOLDER
                                                          : ENTRY_SPECIAL,
                          .disk = (uint64_t)file.st_dev,
                          .number = file.st_ino,
                          .size = file.st_size,
                          .changed_at = (int64_t)file.st_mtim.tv_sec * G_USEC_PER_SEC +
                                        file.st_mtim.tv_nsec / NANOSECONDS_A_MICROSECOND};
    return true;
}

bool file_is_executable(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_EXECUTABLE);
}

int file_open_at_once(const char *path) {
    return open(path, O_RDONLY | O_NONBLOCK);
}

bool file_remove(const char *path) {
    return g_unlink(path) == 0;
}

bool file_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool draft_copy_attributes(const outfile *file) {
    const int draft = fileno(file->stream);
    struct stat old;
    struct stat made;
#ifdef __linux__
    if (getxattr(file->target, "system.posix_acl_access", NULL, 0) > 0)
        return false;
#endif
    if (stat(file->target, &old) != 0 || old.st_nlink > 1 || fstat(draft, &made) != 0)
        return false;
    if ((made.st_uid != old.st_uid || made.st_gid != old.st_gid) &&
        fchown(draft, old.st_uid, old.st_gid) != 0)
        return false;
    (void)fchmod(draft, old.st_mode & ALL_MODE_BITS); /* some disks have no modes */
    return true;
}

/* ---- Locks ---- */

struct file_lock {
    int descriptor;
};

static file_lock *open_lock(const char *path, int flags) {
    const file_lock lock = {g_open(path, flags | O_NONBLOCK | O_CLOEXEC, 0)};
    return lock.descriptor < 0 ? NULL : g_memdup2(&lock, sizeof lock);
}

/* A lock on a file that has just been replaced would prove nothing, so the name is checked. */
file_lock *file_try_lock(const char *path, lock_kind kind) {
    file_lock *lock = open_lock(path, O_RDWR);
    if (!lock)
        return NULL;
    struct stat opened;
    struct stat named;
    const int request = (kind == LOCK_TO_WRITE ? LOCK_EX : LOCK_SH) | LOCK_NB;
    if ((flock(lock->descriptor, request) == 0 || errno != EWOULDBLOCK) &&
        fstat(lock->descriptor, &opened) == 0 && S_ISREG(opened.st_mode) &&
        stat(path, &named) == 0 && named.st_dev == opened.st_dev && named.st_ino == opened.st_ino)
        return lock;
    file_unlock(lock);
    errno = EWOULDBLOCK;
    return NULL;
}

file_lock *folder_lock(const char *path) {
    file_lock *lock = open_lock(path, O_RDONLY);
    if (lock)
        (void)flock(lock->descriptor, LOCK_EX);
    return lock;
}

/* Closing alone would leave it locked while a child that is starting has a copy. */
void file_unlock(file_lock *lock) {
    if (!lock)
        return;
    (void)flock(lock->descriptor, LOCK_UN);
    g_close(lock->descriptor, NULL);
    g_free(lock);
}

/* The lock belongs to the file, so the draft gets one before it takes the old file's place. */
bool outfile_place_locked(outfile *file, file_lock **lock, problem *error) {
    file_lock *next = file_try_lock(file->draft, LOCK_TO_WRITE);
    const bool placed = (next || outfile_failed(file, error)) && outfile_place(file, error);
    const bool renamed = placed && !file->in_place;
    file_unlock(renamed ? *lock : next);
    if (renamed)
        *lock = next;
    return placed;
}
