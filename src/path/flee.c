/* Stepping straight away from the predator ends in a corner. So the prey looks a few steps ahead
 * for a tile that it can reach first, and that is both far from the predator and roomy. */
#include "prey.h"

#include "grid.h"
#include "tile.h"

enum { LOOK_AHEAD = 5, WINDOW = 2 * LOOK_AHEAD + 1, ELBOW_ROOM = 3, CORNER_REACH = 12 };
/* What a refuge gains for each step from the predator, loses for each wall near it, and so on. */
enum {
    PER_STEP = 10,
    PER_WALL = 4,
    PER_STEP_FROM_CORNER = 3,
    FOR_KEEPING_ON = 3,
    FOR_TURNING_BACK = 12,
    WHIM = 3
};

typedef struct {
    tc_tile tile;
    tc_direction first; /* the step that leads toward it */
    int32_t steps;
} refuge;

static int32_t walls_near(const bit_plane *plane, int32_t line, int32_t position) {
    uint64_t near =
        plane_bits(plane, line, position - ELBOW_ROOM) & ((1U << (2 * ELBOW_ROOM + 1)) - 1);
    int32_t count = 0;
    for (; near; near &= near - 1)
        count++;
    return count;
}

static int32_t steps_from_corner(const tc_grid *grid, tc_tile at) {
    const tc_tile corner = {2 * at.col < grid->cols ? 0 : grid->cols - 1,
                            2 * at.row < grid->rows ? 0 : grid->rows - 1};
    const int32_t steps = (int32_t)steps_between(at, corner);
    return steps < CORNER_REACH ? steps : CORNER_REACH;
}

static int32_t worth(quarry *prey, const refuge *place, tc_tile predator) {
    const tc_grid *grid = prey->options->grid;
    const tc_tile at = place->tile;
    const tc_tile last = direction_offset(prey->heading);
    const tc_tile next = direction_offset(place->first);
    const bool turns_back = last.col * next.col + last.row * next.row < 0;
    return PER_STEP * (int32_t)steps_between(at, predator) +
           PER_STEP_FROM_CORNER * steps_from_corner(grid, at) -
           PER_WALL * (walls_near(&grid->by_row, at.row, at.col) +
                       walls_near(&grid->by_col, at.col, at.row)) +
           FOR_KEEPING_ON * (place->first == prey->heading) - FOR_TURNING_BACK * turns_back +
           (int32_t)prey_random(prey, WHIM);
}

/* Breadth first, so each tile is listed with its quickest way. The prey's own tile comes first. */
static int find_refuges(const quarry *prey, tc_tile predator, int32_t head_start, refuge *found) {
    bool listed[WINDOW][WINDOW] = {[LOOK_AHEAD][LOOK_AHEAD] = true};
    int count = 1;
    found[0] = (refuge){prey->at, TC_PAUSE, 0};
    for (int i = 0; i < count && found[i].steps < LOOK_AHEAD; i++) {
        const refuge from = found[i];
        for (unsigned ways = legal_steps(prey->options->grid, from.tile, prey->options->corners);
             ways; ways &= ways - 1) {
            const tc_direction way = (tc_direction)lowest_bit(ways);
            const tc_tile tile = tile_plus(from.tile, direction_offset(way));
            bool *seen =
                &listed[tile.row - prey->at.row + LOOK_AHEAD][tile.col - prey->at.col + LOOK_AHEAD];
            if (*seen || steps_between(tile, predator) + head_start <= from.steps + 1)
                continue;
            *seen = true;
            found[count++] = (refuge){tile, i == 0 ? way : from.first, from.steps + 1};
        }
    }
    return count;
}

tc_direction tc_flee(quarry *prey, tc_tile predator) {
    refuge places[WINDOW * WINDOW];
    int count = find_refuges(prey, predator, 0, places);
    if (count == 1) /* cornered: make a dash for it */
        count = find_refuges(prey, predator, 1, places);
    tc_direction best = TC_PAUSE;
    int32_t best_worth = INT32_MIN;
    for (int i = 1; i < count; i++) {
        const int32_t value = worth(prey, &places[i], predator);
        if (value > best_worth) {
            best_worth = value;
            best = places[i].first;
        }
    }
    return best;
}
