/* SDL2's clipboard carries only text, so pictures go through xclip or wl-copy. */
#pragma once

#include "base/problem.h"

/* Waits until the tool has read the file, which can then be removed. */
bool clipboard_copy_png(const char *path, problem *error);
