#include "scene/terrain.h"

#include <stdlib.h>

enum { ROCKS_ONE_IN = 6, ROOM_PITCH = 8, DOOR_WIDTH = 2, MAZE_PITCH = 2 };

static int32_t roll(uint64_t *seed, int32_t limit) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int32_t)((*seed >> 33) % (uint64_t)limit);
}

static void scatter_rocks(const scene *board, uint64_t *seed) {
    for (int32_t row = 0; row < board->chase.size.row; row++)
        for (int32_t col = 0; col < board->chase.size.col; col++)
            tc_grid_set(board->chase.grid, (tc_tile){col, row}, roll(seed, ROCKS_ONE_IN) == 0);
}

/* Walls on the last row and column of every pitch × pitch block. */
static void draw_lattice(const scene *board, int32_t pitch) {
    for (int32_t row = 0; row < board->chase.size.row; row++)
        for (int32_t col = 0; col < board->chase.size.col; col++)
            tc_grid_set(board->chase.grid, (tc_tile){col, row},
                        col % pitch == pitch - 1 || row % pitch == pitch - 1);
}

static int32_t door_along(uint64_t *seed, int32_t first, int32_t size) {
    const int32_t length = size - first < ROOM_PITCH - 1 ? size - first : ROOM_PITCH - 1;
    return first + roll(seed, length > DOOR_WIDTH ? length - DOOR_WIDTH + 1 : 1);
}

static void cut_doors(const scene *board, uint64_t *seed) {
    for (int32_t top = 0; top < board->chase.size.row; top += ROOM_PITCH) {
        for (int32_t left = 0; left < board->chase.size.col; left += ROOM_PITCH) {
            const int32_t col = door_along(seed, left, board->chase.size.col);
            const int32_t row = door_along(seed, top, board->chase.size.row);
            for (int32_t i = 0; i < DOOR_WIDTH; i++) {
                tc_grid_set(board->chase.grid, (tc_tile){col + i, top - 1}, false);
                tc_grid_set(board->chase.grid, (tc_tile){left - 1, row + i}, false);
            }
        }
    }
}

/* Depth first. A cell remembers the way it was entered, which stands in for a stack. */
static bool carve_maze(const scene *board, uint64_t *seed) {
    static const tc_tile ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const tc_tile cells = {(board->chase.size.col + 1) / MAZE_PITCH,
                           (board->chase.size.row + 1) / MAZE_PITCH};
    uint8_t *entered = calloc((size_t)cells.col, (size_t)cells.row);
    if (!entered)
        return false;
    entered[0] = UINT8_MAX;
    for (tc_tile at = {0, 0};;) {
        int way = -1;
        for (int i = 0, first = roll(seed, COUNT(ways)); i < COUNT(ways) && way < 0; i++) {
            const int tried = (first + i) % COUNT(ways);
            const tc_tile next = {at.col + ways[tried].col, at.row + ways[tried].row};
            if (next.col >= 0 && next.row >= 0 && next.col < cells.col && next.row < cells.row &&
                !entered[next.row * cells.col + next.col])
                way = tried;
        }
        const int came = entered[at.row * cells.col + at.col];
        if (way >= 0) {
            tc_grid_set(
                board->chase.grid,
                (tc_tile){MAZE_PITCH * at.col + ways[way].col, MAZE_PITCH * at.row + ways[way].row},
                false);
            at = (tc_tile){at.col + ways[way].col, at.row + ways[way].row};
            entered[at.row * cells.col + at.col] = (uint8_t)(way + 1);
        } else if (came != UINT8_MAX) {
            at = (tc_tile){at.col - ways[came - 1].col, at.row - ways[came - 1].row};
        } else {
            break;
        }
    }
    free(entered);
    return true;
}

/* Where two lattice walls cross, the tile beside it has to go too. */
static void dig_out(const scene *board, tc_tile tile) {
    if (tc_grid_wall(board->chase.grid, tile) &&
        tc_grid_wall(board->chase.grid, (tc_tile){tile.col, tile.row - 1}))
        tc_grid_set(board->chase.grid, (tc_tile){tile.col - 1, tile.row}, false);
    tc_grid_set(board->chase.grid, tile, false);
}

bool terrain_fill(scene *changed, terrain kind, uint64_t seed) {
    if (!scene_new_board(changed, changed->chase.size))
        return false;
    if (kind == TERRAIN_ROCKS)
        scatter_rocks(changed, &seed);
    if (kind == TERRAIN_ROOMS || kind == TERRAIN_MAZE)
        draw_lattice(changed, kind == TERRAIN_ROOMS ? ROOM_PITCH : MAZE_PITCH);
    if (kind == TERRAIN_ROOMS)
        cut_doors(changed, &seed);
    const bool filled = kind != TERRAIN_MAZE || carve_maze(changed, &seed);
    dig_out(changed, changed->chase.start);
    dig_out(changed, changed->chase.end);
    return filled;
}

static tc_tile brought_inside(tc_tile tile, tc_tile size) {
    return (tc_tile){tile.col < size.col ? tile.col : size.col - 1,
                     tile.row < size.row ? tile.row : size.row - 1};
}

bool terrain_resize(scene *changed, tc_tile size) {
    const tc_grid *old = changed->chase.grid;
    const tc_tile kept = brought_inside((tc_tile){size.col - 1, size.row - 1}, changed->chase.size);
    if (!scene_new_board(changed, size))
        return false;
    for (int32_t row = 0; row <= kept.row; row++)
        for (int32_t col = 0; col <= kept.col; col++)
            tc_grid_set(changed->chase.grid, (tc_tile){col, row},
                        tc_grid_wall(old, (tc_tile){col, row}));
    changed->chase.start = brought_inside(changed->chase.start, size);
    changed->chase.end = brought_inside(changed->chase.end, size);
    tc_grid_set(changed->chase.grid, changed->chase.start, false);
    tc_grid_set(changed->chase.grid, changed->chase.end, false);
    return true;
}
