#include "export/load.h"

#include "export/gif_read.h"
#include "export/input.h"
#include "export/png_read.h"
#include "export/svg_read.h"
#include "scene/reader.h"

#include <string.h>

static bool starts_with(const char *bytes, size_t size, const char *magic) {
    return size >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0;
}

source_kind source_kind_of(const char *bytes, size_t size) {
    static const char preamble[] = " \t\r\n\xEF\xBB\xBF\xFE\xFF"; /* and the NULs of UTF-16 */
    if (starts_with(bytes, size, "\x89PNG"))
        return SOURCE_PNG;
    if (starts_with(bytes, size, "GIF8"))
        return SOURCE_GIF;
    size_t first = 0;
    while (first < size && strchr(preamble, bytes[first]))
        first++;
    return first < size && bytes[first] == '<' ? SOURCE_SVG : SOURCE_SCENE;
}

static bool extract(source_kind kind, const char *bytes, size_t size, buffer *text,
                    problem *error) {
    const bool whole = kind == SOURCE_PNG   ? png_read_scene(bytes, size, text, error)
                       : kind == SOURCE_GIF ? gif_read_scene(bytes, size, text, error)
                                            : svg_read_scene(bytes, size, text, error);
    if (whole && text->failed)
        return out_of_memory(error);
    return whole && (text->size || fail(error, "this picture has no scene in it. tilechase did not "
                                               "write it, or an editor has saved it since"));
}

/* An MP4 starts with the size of its first box, and then that box's name. */
static bool is_video(const char *bytes, size_t size) {
    enum { NAME_AT = 4 };
    return size > NAME_AT && !*bytes && starts_with(bytes + NAME_AT, size - NAME_AT, "ftyp");
}

bool load_bytes(scene *into, const char *bytes, size_t size, const char *name, problem *error) {
    if (is_video(bytes, size))
        return fail(error,
                    "%s: a video carries no scene; open the scene or picture it was made from",
                    name);
    const source_kind kind = source_kind_of(bytes, size);
    if (kind == SOURCE_SCENE)
        return scene_read(into, bytes, size, name, error);
    buffer text = {0};
    const bool extracted = extract(kind, bytes, size, &text, error);
    if (!extracted)
        problem_prefix(error, "%s: ", name);
    const bool read = extracted && scene_read(into, text.bytes, text.size, name, error);
    buffer_free(&text);
    return read;
}

bool load_file(scene *into, const char *path, problem *error) {
    buffer bytes = {0};
    const bool loaded = input_read(path, &bytes, error) &&
                        load_bytes(into, buffer_text(&bytes), bytes.size, input_name(path), error);
    buffer_free(&bytes);
    return loaded;
}
