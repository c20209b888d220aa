#pragma once

#include <stddef.h>

/* Feeds bytes to the reader called `name`, and aborts if what it accepts does not hold together. */
void fuzz_reader(const char *name, const char *bytes, size_t size);
