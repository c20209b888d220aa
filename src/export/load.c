#include "export/load.h"

#include "export/gif_read.h"
#include "export/json_board.h"
#include "export/png_board.h"
#include "export/png_read.h"
#include "export/svg_read.h"
#include "scene/matrix.h"
#include "scene/maze.h"
#include "scene/reader.h"
#include "scene/text_form.h"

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
    return first < size && bytes[first] == '<' ? SOURCE_SVG : SOURCE_TEXT;
}

static bool extract(source_kind kind, const char *bytes, size_t size, buffer *text,
                    problem *error) {
    const bool whole = kind == SOURCE_PNG   ? png_read_scene(bytes, size, text, error)
                       : kind == SOURCE_GIF ? gif_read_scene(bytes, size, text, error)
                                            : svg_read_scene(bytes, size, text, error);
    return whole && (!text->failed || out_of_memory(error));
}

/* An MP4 starts with the size of its first box, and then that box's name. */
static bool is_video(const char *bytes, size_t size) {
    enum { NAME_AT = 4 };
    return size > NAME_AT && !*bytes && starts_with(bytes + NAME_AT, size - NAME_AT, "ftyp");
}

static bool load_picture(scene *into, const char *bytes, size_t size, const char *name,
                         load_options *options, problem *error) {
    const source_kind kind = source_kind_of(bytes, size);
    options->was_animated = kind == SOURCE_GIF;
    buffer text = {0};
    bool read = extract(kind, bytes, size, &text, error);
    if (read && !text.size)
        read = kind == SOURCE_PNG
                   ? png_board_read(into, bytes, size, options, error)
                   : fail(error, "this picture has no scene in it. tilechase did not "
                                 "write it, or an editor has saved it since");
    else if (read && options->walls)
        read = misuse(error, "this picture has its own scene in it, so --walls does not apply");
    if (!read)
        problem_prefix(error, "%s: ", name);
    read = read && (!text.size || scene_read(into, text.bytes, text.size, name, error));
    buffer_free(&text);
    return read;
}

static bool open_board(lines *reader, const char *bytes, size_t size, const char *name,
                       problem *error) {
    if (!lines_open(reader, bytes, size, name, error))
        return false;
    lines_drop_fence(reader);
    return true;
}

static bool load_text(scene *into, const char *bytes, size_t size, const char *name,
                      load_options *options, problem *error) {
    static bool (*const readers[])(scene *, lines *, load_options *,
                                   problem *) = {[TEXT_MAZE] = maze_read,
                                                 [TEXT_NUMBER_ROWS] = matrix_read_rows,
                                                 [TEXT_NUMBER_LISTS] = matrix_read_lists,
                                                 [TEXT_JSON_OBJECT] = json_board_read};
    lines reader;
    const bool is_text = open_board(&reader, bytes, size, name, error);
    const text_form form = is_text ? text_form_of(&reader, options->walls) : TEXT_SCENE;
    lines_free(&reader);
    if (form == TEXT_SCENE)
        return is_text && scene_read_with_walls(into, bytes, size, name, options->walls, error);
    const bool read = open_board(&reader, bytes, size, name, error) &&
                      readers[form](into, &reader, options, error);
    lines_free(&reader);
    return read;
}

bool load_with(scene *into, const char *bytes, size_t size, const char *name, load_options *options,
               problem *error) {
    if (is_video(bytes, size))
        return fail(error,
                    "%s: a video carries no scene; open the scene or picture it was made from",
                    name);
    return source_kind_of(bytes, size) == SOURCE_TEXT
               ? load_text(into, bytes, size, name, options, error)
               : load_picture(into, bytes, size, name, options, error);
}

bool load_bytes(scene *into, const char *bytes, size_t size, const char *name, problem *error) {
    return load_with(into, bytes, size, name, &(load_options){0}, error);
}
