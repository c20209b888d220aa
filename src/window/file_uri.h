/* Reads the file:// addresses that file managers and browsers put on the clipboard. */
#pragma once

#include "base/problem.h"

/* Counts the local files that `text` lists, one a line, and gives the first one's path. 0 if the
 * text is anything but such a list. */
int file_uri_list(const char *text, char first[PATH_SIZE]);
