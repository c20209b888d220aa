#include "os/windows/win32.h"

#include <errno.h>
#include <glib.h>

wide_text wide(const char *text) {
    wide_text made;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, made.text, PATH_SIZE))
        made.text[0] = L'\0';
    return made;
}

wide_text wide_path(const char *path) {
    file_path turned = path_of("%s", path);
    return wide(g_strdelimit(turned.text, "/", '\\'));
}

file_path path_of_wide(const wchar_t *path) {
    file_path made;
    if (!WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, path, -1, made.text, PATH_SIZE, NULL,
                             NULL))
        made.text[0] = '\0';
    g_strdelimit(made.text, "\\", '/');
    return made;
}

static int errno_of(DWORD windows_error) {
    switch (windows_error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return EBUSY;
    case ERROR_INVALID_NAME: return EILSEQ;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_BAD_FORMAT:
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH: return ENOEXEC;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    default: return EIO;
    }
}

bool set_errno(DWORD windows_error) {
    errno = errno_of(windows_error);
    return false;
}

file_path own_folder(void) {
    wide_text program = {L""};
    GetModuleFileNameW(NULL, program.text, PATH_SIZE - 1);
    return path_folder(path_of_wide(program.text).text);
}
