/* The boards that are searched beside libtcod, and its view of one. */
#pragma once

#include "bench/bench.h"

#include <libtcod/path.h>

enum { MAPS = 4 };

static inline const char *map_name(const char *folder, int index) {
    static const char *const real[MAPS] = {"den520d", "brc202d", "Berlin_0_256", "16room_000"};
    static const char *const generated[MAPS] = {"open", "rocks", "rooms", "maze"};
    return folder ? real[index] : generated[index];
}

typedef struct {
    tc_tile size;
    bool *free; /* with a byte a tile, the peer's callback is as quick as it can be */
} peer_map;

/* libtcod cuts corners unless a callback forbids it. */
static inline float step_cost(int from_col, int from_row, int col, int row, void *data) {
    const peer_map *map = data;
    const int cols = map->size.col;
    return map->free[row * cols + col] && map->free[from_row * cols + col] &&
                   map->free[row * cols + from_col]
               ? 1
               : 0;
}

/* The caller frees `free`. */
static inline peer_map peer_map_of(const chase_settings *board) {
    const int32_t tiles = board->size.col * board->size.row;
    const peer_map map = {board->size, calloc((size_t)tiles, sizeof(bool))};
    assert_non_null(map.free);
    for (int32_t i = 0; i < tiles; i++)
        map.free[i] = !tc_grid_wall(board->grid, T(i % map.size.col, i / map.size.col));
    return map;
}

static inline TCOD_dijkstra_t peer_field(peer_map *map) {
    return TCOD_dijkstra_new_using_function(map->size.col, map->size.row, step_cost, map, sqrtf(2));
}

static inline tc_tile random_free_tile(uint64_t *seed, const chase_settings *board) {
    for (;;) {
        const tc_tile tile = random_tile(seed, board->size);
        if (!tc_grid_wall(board->grid, tile))
            return tile;
    }
}
