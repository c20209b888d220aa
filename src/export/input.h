/* Reads a whole file, up to the limit. */
#pragma once

#include "base/buffer.h"

enum { MAX_FILE_SIZE = 64 << 20 };

const char *input_name(const char *path); /* for messages; "-" is standard input */
bool input_read(const char *path, buffer *bytes, problem *error);
