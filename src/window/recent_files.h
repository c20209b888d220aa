/* The files last opened or saved, in one list that every window shares. */
#pragma once

#include "export/paths.h"

enum { MOST_RECENT_FILES = 8 };

typedef struct {
    file_path paths[MOST_RECENT_FILES]; /* absolute, newest first */
    int count;
} recent_files;

void recent_files_read(recent_files *into); /* without those that no longer exist */
bool recent_files_add(const char *absolute_path, problem *error);
