#pragma once

#include <stdbool.h>

/* Copies the file `from` into the existing file `to`, which so keeps its owner, permissions and
 * hard links. On failure `to` gets its old bytes back, and errno says why. */
bool overwrite_file(const char *from, const char *to);
