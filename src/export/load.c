#include "export/load.h"

#include "export/carried.h"
#include "export/input.h"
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

static bool extract(source_kind kind, const char *bytes, size_t size, buffer *text, problem *why) {
    const bool whole = kind == SOURCE_PNG   ? carried_by_png(bytes, size, text, why)
                       : kind == SOURCE_GIF ? carried_by_gif(bytes, size, text, why)
                                            : carried_by_svg(bytes, size, text, why);
    if (whole && text->failed)
        return out_of_memory(why);
    return whole && (text->size || fail(why, "this picture has no scene in it. tilechase did not "
                                             "write it, or an editor has saved it since"));
}

bool load_bytes(scene *into, const char *bytes, size_t size, const char *name, problem *why) {
    const source_kind kind = source_kind_of(bytes, size);
    if (kind == SOURCE_SCENE)
        return scene_read(into, bytes, size, name, why);
    buffer text = {0};
    const bool extracted = extract(kind, bytes, size, &text, why);
    if (!extracted)
        problem_prefix(why, "%s: ", name);
    const bool read = extracted && scene_read(into, text.bytes, text.size, name, why);
    buffer_free(&text);
    return read;
}

bool load_file(scene *into, const char *path, problem *why) {
    buffer bytes = {0};
    const bool loaded = input_read(path, &bytes, why) &&
                        load_bytes(into, buffer_text(&bytes), bytes.size, input_name(path), why);
    buffer_free(&bytes);
    return loaded;
}
