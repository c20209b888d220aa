/* Which lines of a text maze are its rows, and how wide it is. */
#pragma once

#include "scene/scene.h"
#include "scene/text.h"

typedef struct {
    const char *text[MAX_SIDE]; /* without the spaces at their ends, so some may be short */
    int32_t line[MAX_SIDE];
    tc_tile size;
    char separator; /* that stands between every two tiles, or 0 */
} maze_rows;

bool maze_rows_list(lines *reader, maze_rows *rows, problem *error);
/* Moves past a tile and its separator. Past the end of a row are spaces. */
uint32_t maze_rows_next(const maze_rows *rows, const char **text);
