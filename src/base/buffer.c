#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 256 };

void *buffer_grow(buffer *to, size_t size) {
    if (to->failed)
        return NULL;
    if (to->size + size >= to->capacity) {
        const size_t capacity = to->size + size + to->size / 2 + LEAST_CAPACITY;
        char *bytes = realloc(to->bytes, capacity);
        to->failed = !bytes;
        if (!bytes)
            return NULL;
        to->bytes = bytes;
        to->capacity = capacity;
    }
    to->size += size;
    to->bytes[to->size] = '\0';
    return to->bytes + to->size - size;
}

void buffer_add(buffer *to, const void *bytes, size_t size) {
    void *added = buffer_grow(to, size);
    if (added && size)
        memcpy(added, bytes, size);
}

void buffer_puts(buffer *to, const char *text) {
    buffer_add(to, text, strlen(text));
}

void buffer_vprintf(buffer *to, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int size = vsnprintf(NULL, 0, format, arguments);
    char *added = size < 0 ? NULL : buffer_grow(to, (size_t)size);
    if (added)
        vsnprintf(added, (size_t)size + 1, format, again);
    else
        to->failed = true;
    va_end(again);
}

void buffer_printf(buffer *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(to, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const buffer *from) {
    return from->bytes ? from->bytes : "";
}

void buffer_clear(buffer *emptied) {
    emptied->size = 0;
    emptied->failed = false;
    if (emptied->bytes)
        emptied->bytes[0] = '\0';
}

void buffer_free(buffer *freed) {
    free(freed->bytes);
    *freed = (buffer){0};
}
