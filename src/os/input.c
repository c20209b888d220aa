#include "os/input.h"

#include "os/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { CHUNK = 1 << 16 };

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? STANDARD_INPUT : path;
}

/* The size is not asked for first, since a pipe has none and may never end. */
static bool read_stream(FILE *stream, const char *name, buffer *bytes, problem *error) {
    char chunk[CHUNK];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        if (bytes->size + size > MAX_FILE_SIZE)
            return fail(error, "problem.file-too-large", name);
        buffer_add(bytes, chunk, size);
        if (bytes->failed)
            return out_of_memory(error);
    }
    return !ferror(stream) || fail_errno(error, "problem.cannot-read", name);
}

bool input_read(const char *path, buffer *bytes, problem *error) {
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, input_name(path), bytes, error);
    FILE *stream = g_fopen(path, "rb");
    if (!stream && file_kind(path) == ENTRY_FOLDER)
        errno = EISDIR;
    if (!stream)
        return fail_errno(error, "problem.cannot-read", path);
    const bool read = read_stream(stream, path, bytes, error);
    fclose(stream);
    return read;
}
