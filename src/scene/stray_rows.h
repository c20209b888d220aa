/* Notices rows of tiles outside a map. Those that start with a wall would pass for comments. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t first_line, rows, width;
    bool has_free_tile, has_inner_wall;
} row_run;

/* A zeroed one has seen nothing. */
typedef struct {
    row_run run;        /* the rows just read, with no other line since */
    bool commented_out; /* they follow "#map:" */
    int32_t maze_line;  /* where the latest run that is no mere decoration starts, or 0 */
} stray_rows;

/* Whether the text is . and #, but for a mark or two such as S and E. */
bool looks_like_row(const char *text);
/* Takes each line in turn, up to "map:". */
void stray_rows_add(stray_rows *seen, const char *line, int32_t number);
/* Whether the rows just read are a maze, given that no key follows them. */
bool stray_rows_end_in_maze(const stray_rows *seen);
