#include "os/paths.h"

#include "base/utf8.h"

#include <glib.h>

/* g_canonicalize_filename would take link/.. for the folder that holds the link. */
file_path path_absolute(const char *path) {
    if (!*path || path_is_absolute(path))
        return path_of("%s", path);
    while (path[0] == '.' && G_IS_DIR_SEPARATOR(path[1]) && !G_IS_DIR_SEPARATOR(path[2]))
        path += 2;
    g_autofree char *here = g_get_current_dir();
    const file_path joined = path_in(here, path);
    return *joined.text ? joined : path_of("%s", path);
}

file_path path_for_message(const char *path) {
    file_path shown = path_absolute(path);
    const char *home = g_get_home_dir();
    size_t size = strlen(home);
    while (size && G_IS_DIR_SEPARATOR(home[size - 1]))
        size--;
    if (size && strncmp(shown.text, home, size) == 0 && G_IS_DIR_SEPARATOR(shown.text[size]))
        shown = path_of("~%s", shown.text + size);
    utf8_make_printable(shown.text);
    return shown;
}

file_path path_for_compiler(const char *path) {
    return path_of("%s", path);
}
