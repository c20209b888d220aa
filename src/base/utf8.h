#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID UINT32_C(0xFFFFFFFF)

enum { UTF8_MAX = 4 };

/* Reads one character of a NUL-terminated string and moves past it. A bad byte is skipped and
 * reads as UTF8_INVALID. */
uint32_t utf8_next(const char **text);
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]);
int utf8_length(const char *text);
bool utf8_contains(const char *text, uint32_t character);
/* Adds up to `size` bytes of `more` to the text in an array of `capacity`. What does not fit is cut
 * off between two characters. */
void utf8_append(char *text, size_t capacity, const char *more, size_t size);
/* False for control characters, and for whatever else XML cannot carry. */
bool utf8_printable(uint32_t character);
/* Turns each byte of an unprintable character into '?'. */
void utf8_make_printable(char *text);
/* The ASCII character that a tab, odd space, full-width form, curly quote or × stands for, an
 * ASCII character itself, or 0. */
char utf8_ascii_twin(uint32_t character);
/* That twin, or else the character itself. A tab stays a tab. */
uint32_t utf8_folded(uint32_t character);
/* How many bytes a colour or cursor code at the start of the text takes, or 0 if there is none. */
size_t escape_code_size(const char *text);
