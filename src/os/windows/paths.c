#include "os/paths.h"

#include "base/utf8.h"
#include "os/windows/win32.h"

#include <glib.h>

/* Windows itself takes .. by the letter, whatever links are on the way. */
file_path path_absolute(const char *path) {
    wide_text full;
    const DWORD size = GetFullPathNameW(wide(path).text, PATH_SIZE, full.text, NULL);
    return size > 0 && size < PATH_SIZE ? path_of_wide(full.text) : path_of("%s", path);
}

file_path path_for_message(const char *path) {
    file_path shown = path_absolute(path);
    utf8_make_printable(g_strdelimit(shown.text, "/", '\\'));
    return shown;
}
