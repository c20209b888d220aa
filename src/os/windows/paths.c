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

/* MinGW's gcc gets its words in the local code page, but a file's old 8.3 name fits in that. The
 * ending is kept, since it would take .C for C++. */
file_path path_for_compiler(const char *path) {
    wide_text brief;
    const DWORD size =
        g_str_is_ascii(path) ? 0 : GetShortPathNameW(wide(path).text, brief.text, PATH_SIZE);
    if (size == 0 || size >= PATH_SIZE)
        return path_of("%s", path);
    const file_path found = path_of_wide(brief.text);
    return g_ascii_strcasecmp(path_ending(found.text), path_ending(path)) == 0
               ? path_of("%s%s", path_stem(found.text).text, path_ending(path))
               : found;
}
