#include "os/outfile.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, HALF_BITS = 32 };
enum { BUSY_TRIES = 20, BUSY_PAUSE_MS = 25 };

static HANDLE open_handle(const char *path, DWORD access) {
    return CreateFileW(wide(path).text, access, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << HALF_BITS | low;
}

/* Windows counts tenths of a microsecond from 1601. */
static int64_t microseconds_of(FILETIME time) {
    const int64_t seconds_before_1970 = 11644473600;
    return (int64_t)(joined(time.dwHighDateTime, time.dwLowDateTime) / 10) -
           seconds_before_1970 * G_USEC_PER_SEC;
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *file, bool *is_on_disk) {
    const bool is_input = strcmp(path, "-") == 0;
    /* In any folder and with any ending, CON and the like name devices. */
    if (g_str_has_prefix(path_absolute(path).text, "//./"))
        return set_errno(ERROR_INVALID_NAME);
    HANDLE handle = is_input ? GetStdHandle(STD_INPUT_HANDLE) : open_handle(path, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return set_errno(GetLastError());
    *is_on_disk = GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, file);
    if (!is_input)
        CloseHandle(handle);
    return true;
}

bool file_inspect(const char *path, file_facts *found) {
    BY_HANDLE_FILE_INFORMATION file = {0};
    bool is_on_disk = false;
    if (!describe(path, &file, &is_on_disk))
        return false;
    const bool is_folder = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    *found = (file_facts){.kind = !is_on_disk ? ENTRY_SPECIAL
                                  : is_folder ? ENTRY_FOLDER
                                              : ENTRY_FILE,
                          .disk = file.dwVolumeSerialNumber,
                          .number = joined(file.nFileIndexHigh, file.nFileIndexLow),
                          .size = (int64_t)joined(file.nFileSizeHigh, file.nFileSizeLow),
                          .changed_at = microseconds_of(file.ftLastWriteTime)};
    return true;
}

/* GLib would go by PATHEXT, which also lists scripts that only a shell can start. */
bool file_is_executable(const char *path) {
    g_autofree char *ending = g_ascii_strdown(path_ending(path), -1);
    return g_strv_contains(PARTS(".exe", ".com", ".bat", ".cmd"), ending) &&
           file_kind(path) == ENTRY_FILE;
}

int file_open_at_once(const char *path) {
    return g_open(path, O_RDONLY | O_BINARY, 0);
}

/* A file that is open cannot be replaced or removed, and a virus scanner opens each new one. */
static bool is_worth_retrying(int tries) {
    set_errno(GetLastError());
    if ((errno != EBUSY && errno != EACCES) || tries == BUSY_TRIES)
        return false;
    Sleep(BUSY_PAUSE_MS);
    return true;
}

bool file_remove(const char *path) {
    for (int tries = 1; !DeleteFileW(wide(path).text); tries++)
        if (!is_worth_retrying(tries))
            return false;
    return true;
}

bool file_rename(const char *from, const char *to) {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; !MoveFileExW(wide(from).text, wide(to).text, flags); tries++) {
        if (is_worth_retrying(tries))
            continue;
        /* The target was found writable, so it is refused because a program has it open. */
        errno = errno == EACCES ? EBUSY : errno;
        return false;
    }
    return true;
}

/* Some disks have no permissions. ReplaceFile would keep them, but can fail with the old file gone.
 */
static void copy_permissions(const char *from, const char *to) {
    DWORD size = 0;
    GetFileSecurityW(wide(from).text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    g_autofree void *permissions = g_malloc(size);
    if (size &&
        GetFileSecurityW(wide(from).text, DACL_SECURITY_INFORMATION, permissions, size, &size))
        SetFileSecurityW(wide(to).text, DACL_SECURITY_INFORMATION, permissions);
}

bool draft_copy_attributes(const outfile *file) {
    BY_HANDLE_FILE_INFORMATION old = {0};
    bool is_on_disk = false;
    copy_permissions(file->target, file->draft);
    return describe(path_absolute(file->target).text, &old, &is_on_disk) && old.nNumberOfLinks <= 1;
}

/* ---- Locks ---- */

/* An open file could not be replaced, so a lock is a mutex that is named for the file. */
struct file_lock {
    HANDLE mutex;
    bool is_owned; /* otherwise it is held just by being there */
};

/* One folder may have many paths, and one name any case. */
static wide_text lock_name(const char *path) {
    file_facts folder = {0};
    (void)file_inspect(path_folder(path_absolute(path).text).text, &folder);
    g_autofree char *name = g_utf8_casefold(path_name(path), -1);
    return wide(path_of("Global\\tilechase-%llx-%llx-%s", (unsigned long long)folder.disk,
                        (unsigned long long)folder.number, name)
                    .text);
}

static file_lock *claim_name(const char *path, lock_kind kind) {
    const wide_text name = lock_name(path);
    const file_lock lock = {.mutex = kind == LOCK_TO_WRITE
                                         ? CreateMutexW(NULL, FALSE, name.text)
                                         : OpenMutexW(SYNCHRONIZE, FALSE, name.text)};
    if (!lock.mutex || (kind == LOCK_TO_WRITE && GetLastError() != ERROR_ALREADY_EXISTS))
        return g_memdup2(&lock, sizeof lock);
    CloseHandle(lock.mutex);
    errno = EWOULDBLOCK;
    return NULL;
}

file_lock *file_try_lock(const char *path, lock_kind kind) {
    file_lock *lock = claim_name(path, kind);
    if (!lock || file_kind(path) == ENTRY_FILE)
        return lock;
    file_unlock(lock);
    errno = ENOENT;
    return NULL;
}

file_lock *folder_lock(const char *path) {
    const file_lock lock = {CreateMutexW(NULL, FALSE, lock_name(path).text), .is_owned = true};
    if (!lock.mutex)
        return NULL;
    WaitForSingleObject(lock.mutex, INFINITE);
    return g_memdup2(&lock, sizeof lock);
}

void file_unlock(file_lock *lock) {
    if (lock && lock->is_owned)
        ReleaseMutex(lock->mutex);
    if (lock && lock->mutex)
        CloseHandle(lock->mutex);
    g_free(lock);
}

bool outfile_place_locked(outfile *file, file_lock **lock, problem *error) {
    if (!*lock)
        *lock = claim_name(file->target, LOCK_TO_WRITE);
    return (*lock || outfile_failed(file, error)) && outfile_place(file, error);
}
