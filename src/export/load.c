#include "export/load.h"

#include "export/gif_read.h"
#include "export/input.h"
#include "export/png_read.h"
#include "export/svg_read.h"
#include "scene/reader.h"

static bool extract(source_kind kind, const char *bytes, size_t size, buffer *text,
                    problem *error) {
    const bool whole = kind == SOURCE_PNG   ? png_read_scene(bytes, size, text, error)
                       : kind == SOURCE_GIF ? gif_read_scene(bytes, size, text, error)
                                            : svg_read_scene(bytes, size, text, error);
    return whole && embedded_scene_check(text, error);
}

bool load_bytes(scene *into, const char *bytes, size_t size, const char *name, problem *error) {
    if (!source_check_not_video(bytes, size, name, error))
        return false;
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
