#include "scene/scenario.h"

#include "base/names.h"
#include "scene/text.h"
#include "scene/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH, HEIGHT, START_COL, START_ROW, GOAL_COL, GOAL_ROW, NUMBER_COUNT };

static const double SLACK = 0.0051; /* some files round to two decimals */
static const char SPACES[] = " \t";

/* Fields are taken from the right, since a map's name may have spaces in it. */
static char *cut_last_field(char *line) {
    char *end = line + strlen(line);
    while (end > line && strchr(SPACES, end[-1]))
        *--end = '\0';
    while (end > line && !strchr(SPACES, end[-1]))
        end--;
    if (end == line)
        return NULL;
    end[-1] = '\0';
    return end;
}

static bool read_fields(char *line, int32_t numbers[NUMBER_COUNT], double *length) {
    const char *field = cut_last_field(line);
    char *rest = NULL;
    *length = field ? strtod(field, &rest) : -1;
    if (!field || *rest || !isfinite(*length) || *length < 0)
        return false;
    for (int i = NUMBER_COUNT - 1; i >= 0; i--) {
        uint64_t number;
        field = cut_last_field(line);
        if (!field || !scan_digits(&field, &number) || *field || number > INT32_MAX)
            return false;
        numbers[i] = (int32_t)number;
    }
    return cut_last_field(line) != NULL;
}

static bool read_query(const scene *map, char *line, query *asked, problem *error) {
    int32_t numbers[NUMBER_COUNT];
    if (!read_fields(line, numbers, &asked->length))
        return fail(
            error,
            "expected bucket, map, width, height, start col and row, goal col and row, and length");
    if (numbers[WIDTH] != map->chase.size.col || numbers[HEIGHT] != map->chase.size.row)
        return fail(error, "this query is for a %dx%d map, and the map given is %dx%d",
                    numbers[WIDTH], numbers[HEIGHT], map->chase.size.col, map->chase.size.row);
    asked->from = (tc_tile){numbers[START_COL], numbers[START_ROW]};
    asked->to = (tc_tile){numbers[GOAL_COL], numbers[GOAL_ROW]};
    return board_check_free(&map->chase, asked->from, error) &&
           board_check_free(&map->chase, asked->to, error);
}

static bool read_queries(const scene *map, lines *reader, buffer *queries, problem *error) {
    char *line = lines_next(reader);
    const char *version = line ? cut_last_field(line) : NULL;
    if (!version || !name_equals(text_trim(line), "version") ||
        (strcmp(version, "1") != 0 && strcmp(version, "1.0") != 0))
        return fail(error, "a scenario file starts with \"version 1\"");
    while ((line = lines_next(reader))) {
        query asked = {.line = reader->number};
        if (!read_query(map, line, &asked, error))
            return false;
        buffer_add(queries, &asked, sizeof asked);
    }
    return queries->failed ? out_of_memory(error)
                           : queries->size > 0 || fail(error, "there are no queries");
}

bool scenario_read(const scene *map, const char *bytes, size_t size, const char *file,
                   buffer *queries, problem *error) {
    lines reader;
    const bool read = lines_open(&reader, bytes, size, file, error) &&
                      (read_queries(map, &reader, queries, error) || lines_blame(&reader, error));
    lines_free(&reader);
    return read;
}

bool query_matches(const query *asked, tc_status status, double length) {
    if (asked->length == 0 && !tile_equals(asked->from, asked->to))
        return status == TC_NO_ROUTE;
    return status == TC_OK && fabs(length - asked->length) <= SLACK;
}
