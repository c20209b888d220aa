/* Windows' own headers, its UTF-16 and its error numbers. */
#pragma once

#define COBJMACROS
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "os/paths.h"

typedef struct {
    wchar_t text[PATH_SIZE];
} wide_text;

/* These give "" for what does not fit or is not Unicode, which no file call accepts. */
wide_text wide(const char *text);
wide_text wide_path(const char *path);       /* with backslashes, which the shell insists on */
file_path path_of_wide(const wchar_t *path); /* with forward slashes */

bool set_errno(DWORD windows_error); /* always false */
file_path own_folder(void);          /* where tilechase.exe is, with its last slash */
