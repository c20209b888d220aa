#include "scene/maze_rows.h"

#include "base/utf8.h"
#include "scene/map.h"

#include <string.h>

enum { LEAST_SEPARATED = 3 }; /* tiles in a row; fewer could be spaced so by chance */

/* An emoji may be followed by a code that only says how to draw it. */
static uint32_t next_character(const char **text) {
    static const char selector[] = "\xEF\xB8\x8F";
    const uint32_t character = utf8_next(text);
    if (**text == *selector && strncmp(*text, selector, strlen(selector)) == 0)
        *text += strlen(selector);
    return character;
}

uint32_t maze_rows_next(const maze_rows *rows, const char **text) {
    const uint32_t character = **text ? next_character(text) : ' ';
    *text += rows->separator && **text;
    return character;
}

static int32_t width_of(const char *text) {
    int32_t width = 0;
    for (; *text && width <= 2 * MAX_SIDE; width++)
        next_character(&text);
    return width;
}

static void trim_end(char *line) {
    char *end = line + strlen(line);
    while (end > line && (end[-1] == ' ' || end[-1] == '\t'))
        *--end = '\0';
}

static bool is_separated_by(const maze_rows *rows, char separator) {
    for (int32_t row = 0; row < rows->size.row; row++) {
        for (const char *text = rows->text[row]; *text;) {
            next_character(&text);
            if (*text && *text++ != separator)
                return false;
        }
    }
    return true;
}

/* Taken as tiles, the spaces of "# # #" would leave a gap in every wall. */
static void find_separator(maze_rows *rows) {
    const int32_t tiles = (rows->size.col + 1) / 2;
    if (rows->size.row < 2 || tiles < LEAST_SEPARATED)
        return;
    for (const char *separator = " \t,;"; *separator; separator++) {
        if (is_separated_by(rows, *separator)) {
            rows->separator = *separator;
            rows->size.col = tiles;
            return;
        }
    }
}

/* What the rows say about the blank lines among them. */
typedef struct {
    bool has_spaces;    /* as tiles, so a blank line could be a row */
    int32_t empty_line; /* the first between rows that has not even a space, or 0 */
} blank_lines;

static bool add_row(maze_rows *rows, const char *text, int32_t line, problem *error) {
    const int32_t width = width_of(text);
    if (!map_check_fits((tc_tile){(width - 1) / 2, rows->size.row}, error))
        return false;
    rows->size.col = width > rows->size.col ? width : rows->size.col;
    rows->text[rows->size.row] = text;
    rows->line[rows->size.row++] = line;
    return true;
}

/* Lists the lines that have something on them. */
static bool list_filled(lines *reader, maze_rows *rows, blank_lines *blanks, problem *error) {
    int32_t empty = 0;
    for (char *line; (line = lines_next_whole(reader));) {
        if (!*line && !empty && rows->size.row > 0)
            empty = reader->number;
        trim_end(line);
        if (!*line)
            continue;
        blanks->empty_line = empty;
        blanks->has_spaces |= strchr(line, ' ') != NULL;
        if (!add_row(rows, line, reader->number, error))
            return false;
    }
    return rows->size.row > 0 || fail(error, "the map has no rows");
}

/* Makes a free row of each line of spaces between the first row and the last. */
static bool insert_blank_rows(maze_rows *rows, problem *error) {
    const int32_t first = rows->line[0];
    const int32_t count = rows->line[rows->size.row - 1] - first + 1;
    if (!map_check_fits((tc_tile){0, count - 1}, error))
        return false;
    for (int32_t row = count - 1, filled = rows->size.row - 1; row > 0; row--) {
        rows->text[row] = rows->line[filled] == first + row ? rows->text[filled--] : "";
        rows->line[row] = first + row;
    }
    rows->size.row = count;
    return true;
}

bool maze_rows_list(lines *reader, maze_rows *rows, problem *error) {
    blank_lines blanks = {0};
    *rows = (maze_rows){0};
    if (!list_filled(reader, rows, &blanks, error))
        return false;
    find_separator(rows);
    if (!map_check_fits((tc_tile){rows->size.col - 1, 0}, error))
        return false;
    if (!blanks.has_spaces || rows->separator)
        return true;
    if (!blanks.empty_line)
        return insert_blank_rows(rows, error);
    reader->number = blanks.empty_line;
    return fail(error,
                "this line is empty; delete it, or put a . on it if it is a row of free tiles");
}
