/* The part of the board that an evading prey knows, which bounds the work of each move. */
#pragma once

#include "budget.h"

#include <tilechase/tilechase.h>

enum { MAP_SIDE = 64, MAP_TILES = MAP_SIDE * MAP_SIDE };

/* What a tile is good for. To a prey, ON_LOOP is worth more than LEADS_ON. */
enum {
    LEADS_ON = 1, /* it is open ground, or on a way between such ground, loops and the map's edge */
    ON_LOOP = 2,  /* one predator that is no faster can never corner a prey that keeps to these */
    AT_EDGE = 4   /* the board goes on beyond it */
};

/* A place is row * MAP_SIDE + col, counted from `origin`. All zeros is a map not yet made. */
typedef struct {
    tc_tile origin, size;
    uint8_t ways[MAP_TILES]; /* a bit for each legal tc_direction that stays on the map */
    uint8_t traits[MAP_TILES];
} prey_map;

/* Makes the map again if the prey has come near its edge. The walls must not have changed. */
void tc_prey_map_follow(prey_map *map, const tc_grid *grid, tc_corners corners, tc_tile prey,
                        work *budget);

static inline bool on_map(const prey_map *map, tc_tile tile) {
    return (uint32_t)(tile.col - map->origin.col) < (uint32_t)map->size.col &&
           (uint32_t)(tile.row - map->origin.row) < (uint32_t)map->size.row;
}

static inline int place_of(const prey_map *map, tc_tile tile) {
    return (tile.row - map->origin.row) * MAP_SIDE + tile.col - map->origin.col;
}

static inline tc_tile tile_at_place(const prey_map *map, int place) {
    return (tc_tile){map->origin.col + place % MAP_SIDE, map->origin.row + place / MAP_SIDE};
}

static inline int place_beside(int place, int way) {
    static const int8_t offsets[] = {-MAP_SIDE, 1 - MAP_SIDE, 1,  MAP_SIDE + 1,
                                     MAP_SIDE,  MAP_SIDE - 1, -1, -MAP_SIDE - 1};
    return place + offsets[way];
}
