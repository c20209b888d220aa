#include "os/paths.h"

#include <glib.h>
#include <stdio.h>

file_path path_of(const char *format, ...) {
    file_path made;
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    if (size < 0 || size >= PATH_SIZE)
        made.text[0] = '\0';
    return made;
}

file_path path_in(const char *folder, const char *name) {
    g_autofree char *joined = g_build_filename(folder ? folder : "", name, NULL);
    return path_of("%s", joined);
}

bool path_is_absolute(const char *path) {
    return g_path_is_absolute(path);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !G_IS_DIR_SEPARATOR(name[-1]))
        name--;
    return name;
}

file_path path_folder(const char *path) {
    return path_of("%.*s", (int)(path_name(path) - path), path);
}

file_path path_here(void) {
    return path_folder(path_absolute("any name").text);
}

const char *path_ending(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

file_path path_stem(const char *path) {
    return path_of("%.*s", (int)(path_ending(path) - path), path);
}
