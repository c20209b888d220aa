/* File names, in UTF-8 on Windows, where either slash will do. */
#pragma once

#include "base/problem.h"

typedef struct {
    char text[PATH_SIZE];
} file_path;

/* "" if it does not fit, which no file call accepts. */
file_path path_of(const char *format, ...) PRINTF_LIKE(1, 2);
file_path path_in(const char *folder, const char *name); /* a NULL folder is the current one */
bool path_is_absolute(const char *path);
file_path path_absolute(const char *path); /* with forward slashes; "" stays ""; links are kept */
file_path path_for_message(const char *path);  /* absolute, printable and as users write it */
file_path path_for_compiler(const char *path); /* a name for it that an older program can open */
file_path path_here(void);                     /* the current folder, with its last slash */
file_path path_folder(const char *path);       /* with its last slash, or "" if it has none */
const char *path_name(const char *path);       /* what follows the last slash */
const char *path_ending(const char *path);     /* from the name's last dot, or "" */
file_path path_stem(const char *path);         /* all but the ending */
