/* Turns a file's bytes into text. */
#pragma once

#include "base/buffer.h"

/* "UTF-16BE" or "UTF-16LE", going by a BOM or a zero in the first two bytes; otherwise NULL. */
const char *utf16_encoding(const char *bytes, size_t size);
/* Fills the empty `text` with UTF-8 that has no BOM and no NUL. */
bool text_decode(const char *bytes, size_t size, buffer *text, problem *error);
