#include "scene/text_source.h"

#include "scene/matrix.h"
#include "scene/maze.h"
#include "scene/reader.h"
#include "scene/text_form.h"

static bool open_board(lines *reader, const char *bytes, size_t size, const char *name,
                       problem *error) {
    if (!lines_open(reader, bytes, size, name, error))
        return false;
    lines_drop_fence(reader);
    return true;
}

bool text_source_read(scene *into, const char *bytes, size_t size, const char *name,
                      load_options *options, board_reader *read_json, problem *error) {
    board_reader *const readers[] = {[TEXT_MAZE] = maze_read,
                                     [TEXT_NUMBER_ROWS] = matrix_read_rows,
                                     [TEXT_NUMBER_LISTS] = matrix_read_lists,
                                     [TEXT_JSON_OBJECT] = read_json};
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
