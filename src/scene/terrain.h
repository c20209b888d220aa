/* Builds a whole new board, a slice at a time. Every animal's tile stays free, and in rooms and
 * mazes joined to the rest. */
#pragma once

#include "scene/scene.h"

typedef enum { TERRAIN_EMPTY, TERRAIN_ROCKS, TERRAIN_ROOMS, TERRAIN_MAZE, TERRAIN_COUNT } terrain;

/* A zeroed job is idle. */
typedef struct {
    tc_grid *grid; /* the board being built */
    tc_tile size, start, end;
    pack_list pack;

    terrain kind;
    uint64_t seed;
    chase_settings original; /* for a resize: the walls and costs to keep */
    int32_t rows_filled, rows_with_doors;
    uint8_t *entered; /* for a maze: the way into each cell, until it has been carved */
    tc_tile cell;
    int32_t maze_moves;
} terrain_job;

/* Both are false when out of memory. */
bool terrain_begin_fill(terrain_job *job, const chase_settings *board, terrain kind, uint64_t seed);
/* Keeps the walls, the costs and the pack that fit, and brings the start and the end onto the
 * board. */
bool terrain_begin_resize(terrain_job *job, const chase_settings *board, tc_tile size);
bool terrain_advance(terrain_job *job); /* true once the board is whole */
double terrain_progress(const terrain_job *job);
void terrain_free(terrain_job *job);
