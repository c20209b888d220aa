/* Growing bytes, always followed by a NUL. A zeroed buffer is empty. A failed allocation sticks,
 * so a writer checks once, at the end. */
#pragma once

#include "base/problem.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} buffer;

/* Adds `size` uninitialised bytes and returns them, or NULL. */
void *buffer_grow(buffer *to, size_t size);
void buffer_add(buffer *to, const void *bytes, size_t size);
void buffer_puts(buffer *to, const char *text);
void buffer_printf(buffer *to, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(buffer *to, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
const char *buffer_text(const buffer *from); /* never NULL */
void buffer_clear(buffer *emptied);          /* keeps the room */
void buffer_free(buffer *freed);
