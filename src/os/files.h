/* Files and folders as wholes. A call that fails and takes no problem leaves the cause in errno. */
#pragma once

#include "os/paths.h"

/* Before the umask. */
typedef enum { FOR_ANYONE = 0777, FOR_OWNER = 0700 } file_access;

typedef enum {
    ENTRY_MISSING,
    ENTRY_UNREACHABLE,
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_SPECIAL /* such as a pipe or a device */
} entry_kind;

typedef struct {
    entry_kind kind;
    uint64_t disk, number; /* which together tell one file from another */
    int64_t size, changed_at;
} file_facts;

/* These follow links, and "-" is standard input. */
bool file_inspect(const char *path, file_facts *found);
entry_kind file_kind(const char *path);
bool files_are_same(const char *a, const char *b);
int64_t file_size(const char *path);       /* 0 if it is missing */
int64_t file_changed_at(const char *path); /* in microseconds since 1970 */

bool file_exists(const char *path);
bool file_is_executable(const char *path);

bool file_create(const char *path, file_access access); /* an empty one, or else EEXIST */
bool file_create_temporary(file_path *made, problem *error);
bool file_remove(const char *path);
bool file_rename(const char *from, const char *to); /* replaces `to` in one step */
int file_open_at_once(const char *path); /* to read, without waiting for a pipe's writer */

bool folder_create(const char *path); /* a new one, or else EEXIST */
bool folder_create_temporary(file_path *made, problem *error);
/* Makes it and its parents, unless they are there. */
bool folder_make(const char *path, file_access access, problem *error);
void folder_remove_if_empty(const char *path);
typedef void folder_visitor(const char *path, void *context);
void folder_visit(const char *folder, folder_visitor *visit, void *context); /* "" is this one */

/* An advisory lock, which ends with its process. On a disk without locks it is always granted. */
typedef struct file_lock file_lock;
typedef enum { LOCK_TO_READ, LOCK_TO_WRITE } lock_kind;

file_lock *file_try_lock(const char *path, lock_kind kind); /* EWOULDBLOCK if it is taken */
file_lock *folder_lock(const char *path);                   /* waits its turn */
void file_unlock(file_lock *lock);                          /* which may be NULL */

/* A regular file's bytes, read as they are needed. */
typedef struct {
    const char *bytes;
    size_t size;
    void *mapping;
} mapped_file;

bool file_map(const char *path, mapped_file *file);
void file_unmap(const mapped_file *file);

/* The way to an absolute path from a folder, if they share more than the root; or else itself. */
file_path path_from(const char *folder, const char *path);
