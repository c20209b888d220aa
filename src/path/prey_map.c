/* A tile is a trap if a predator on one neighbour covers every way out of it. Taking traps away,
 * again and again, peels each dead end back to its mouth, however wide or winding it is. */
#include "prey_map.h"

#include "grid.h"
#include "tile.h"

#include <string.h>

enum { MARGIN = MAP_SIDE / 4, ALL_WAYS = 0xFF, FOUR_SIDES = 0x55, WORK_PER_PLACE = 32 };

typedef struct {
    uint8_t ways[MAP_TILES]; /* between the tiles that are left */
    bool listed[MAP_TILES];
    uint16_t to_check[MAP_TILES];
    int count;
} peeling;

static unsigned turned(unsigned ways, int eighths) {
    return (ways << eighths | ways >> (TC_PAUSE - eighths)) & ALL_WAYS;
}

/* The tiles that a step `way` can take next, as directions from where it began. */
static unsigned covered_from(const peeling *left, int place, int way) {
    const int quarter = way & ~1;
    const unsigned next = turned(left->ways[place_beside(place, way)], TC_PAUSE - quarter);
    const unsigned from_north = (next >> TC_E & 1) << TC_NE | (next >> TC_SE & 1) << TC_E |
                                (next >> TC_W & 1) << TC_NW | (next >> TC_SW & 1) << TC_W;
    const unsigned from_north_east = (next >> TC_W & 1) << TC_N | (next >> TC_S & 1) << TC_E;
    return turned(way % 2 ? from_north_east : from_north, quarter) | 1U << way;
}

static bool is_trap(const peeling *left, int place) {
    const unsigned ways = left->ways[place];
    if ((ways & FOUR_SIDES) == FOUR_SIDES) /* no neighbour covers them all */
        return false;
    for (unsigned rest = ways; rest; rest &= rest - 1)
        if ((ways & ~covered_from(left, place, lowest_bit(rest))) == 0)
            return true;
    return ways == 0;
}

static void check_later(peeling *left, int place) {
    if (!left->listed[place])
        left->to_check[left->count++] = (uint16_t)place;
    left->listed[place] = true;
}

static void take_away(peeling *left, int place) {
    for (unsigned ways = left->ways[place]; ways; ways &= ways - 1) {
        const int next = place_beside(place, lowest_bit(ways));
        left->ways[next] &= (uint8_t)~turned(1U << lowest_bit(ways), TC_S);
        check_later(left, next);
    }
    left->ways[place] = 0;
}

/* Gives `trait` to the tiles that are left once no trap is, sparing those that have it already. */
static void peel(prey_map *map, uint8_t trait) {
    peeling left = {.count = 0};
    memcpy(left.ways, map->ways, sizeof left.ways);
    for (int place = 0; place < MAP_TILES; place++)
        if (map->ways[place])
            check_later(&left, place);
    while (left.count > 0) {
        const int place = left.to_check[--left.count];
        left.listed[place] = false;
        if (!(map->traits[place] & trait) && is_trap(&left, place))
            take_away(&left, place);
    }
    for (int place = 0; place < MAP_TILES; place++)
        map->traits[place] |= left.ways[place] ? trait : 0;
}

static unsigned ways_on_map(const prey_map *map, tc_tile tile) {
    const unsigned north = 1U << TC_NW | 1U << TC_N | 1U << TC_NE;
    const tc_tile from_origin = tile_minus(tile, map->origin);
    return ~((from_origin.row == 0 ? north : 0) |
             (from_origin.col == map->size.col - 1 ? turned(north, TC_E) : 0) |
             (from_origin.row == map->size.row - 1 ? turned(north, TC_S) : 0) |
             (from_origin.col == 0 ? turned(north, TC_W) : 0));
}

static void read_walls(prey_map *map, const tc_grid *grid, tc_corners corners) {
    for (int place = 0; place < MAP_TILES; place++) {
        const tc_tile tile = tile_at_place(map, place);
        const bool is_free = on_map(map, tile) && !wall_at(grid, tile.col, tile.row);
        const unsigned ways = is_free ? legal_steps(grid, tile, corners) : 0;
        map->ways[place] = (uint8_t)(ways & ways_on_map(map, tile));
        if (map->ways[place] != ways)
            map->traits[place] |= AT_EDGE | LEADS_ON | ON_LOOP;
        if (ways == ALL_WAYS)
            map->traits[place] |= LEADS_ON;
    }
}

/* Along one axis, for a map with the prey as near its middle as the board allows. */
static int32_t origin_for(int32_t prey, int32_t side) {
    const int32_t origin = prey + MAP_SIDE / 2 < side ? prey - MAP_SIDE / 2 : side - MAP_SIDE;
    return origin > 0 ? origin : 0;
}

static int32_t clamped(int32_t position, int32_t side) {
    return position < 0 ? 0 : position < side ? position : side - 1;
}

static bool is_well_inside(const prey_map *map, const tc_grid *grid, tc_tile prey) {
    for (int32_t reach = -MARGIN; reach <= MARGIN; reach += 2 * MARGIN)
        if (!on_map(map, (tc_tile){clamped(prey.col + reach, grid->cols),
                                   clamped(prey.row + reach, grid->rows)}))
            return false;
    return true;
}

void tc_prey_map_follow(prey_map *map, const tc_grid *grid, tc_corners corners, tc_tile prey,
                        work *budget) {
    if (is_well_inside(map, grid, prey))
        return;
    map->origin = (tc_tile){origin_for(prey.col, grid->cols), origin_for(prey.row, grid->rows)};
    map->size = (tc_tile){grid->cols < MAP_SIDE ? grid->cols : MAP_SIDE,
                          grid->rows < MAP_SIDE ? grid->rows : MAP_SIDE};
    memset(map->traits, 0, sizeof map->traits);
    /* Without diagonals no tile of a wide dead end is a trap, so those are found with them. */
    read_walls(map, grid, corners == TC_FOUR_WAYS ? TC_CORNERS_BLOCK : corners);
    peel(map, LEADS_ON);
    for (int place = 0; corners == TC_FOUR_WAYS && place < MAP_TILES; place++)
        map->ways[place] &= FOUR_SIDES;
    peel(map, ON_LOOP);
    *budget -= (work)map->size.col * map->size.row * WORK_PER_PLACE;
}
