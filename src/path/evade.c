/* The prey counts the steps that the predators need to each tile, and then finds the tiles that it
 * can reach ahead of them all. It heads for the one that they reach last, but takes a loop or a way
 * out before any dead end. A step takes a tick on any ground, so costs only break ties. */
#include "evade.h"

#include "grid.h"
#include "tile.h"

#include <stdlib.h>
#include <string.h>

enum { NEVER = UINT16_MAX, WORK_PER_PLACE = 6 };

/* Breadth first: each place is listed once, in order of steps. */
typedef struct {
    uint16_t steps[MAP_TILES], places[MAP_TILES];
    int count;
} flood;

typedef struct {
    uint16_t steps, place;
} entrance;

static void start_flood(flood *self) {
    memset(self->steps, 0xFF, sizeof self->steps);
    self->count = 0;
}

static void reach(flood *self, int place, int steps) {
    if (self->steps[place] != NEVER)
        return;
    self->steps[place] = (uint16_t)steps;
    self->places[self->count++] = (uint16_t)place;
}

static int by_steps(const void *a, const void *b) {
    return ((const entrance *)a)->steps - ((const entrance *)b)->steps;
}

/* Predators off the map may come in anywhere along its edge, as soon as open ground would allow. */
static int find_entrances(const evade_query *prey, entrance *found, work *budget) {
    const prey_map *map = prey->map;
    int count = 0;
    for (int place = 0; place < MAP_TILES; place++)
        if (map->traits[place] & AT_EDGE)
            found[count++] = (entrance){NEVER, (uint16_t)place};
    for (size_t i = 0; i < prey->predator_count; i++) {
        if (on_map(map, prey->predators[i]))
            continue;
        for (entrance *way_in = found; way_in < found + count; way_in++) {
            const int64_t steps = fewest_steps(
                prey->predators[i], tile_at_place(map, way_in->place), prey->options->corners);
            way_in->steps = steps < way_in->steps ? (uint16_t)steps : way_in->steps;
        }
        *budget -= count / 2;
    }
    if (count == 0 || found[0].steps == NEVER)
        return 0;
    qsort(found, (size_t)count, sizeof *found, by_steps);
    return count;
}

static void flood_from_predators(const evade_query *prey, flood *danger, work *budget) {
    entrance entrances[4 * MAP_SIDE];
    const int entrance_count = find_entrances(prey, entrances, budget);
    start_flood(danger);
    for (size_t i = 0; i < prey->predator_count; i++)
        if (on_map(prey->map, prey->predators[i]))
            reach(danger, place_of(prey->map, prey->predators[i]), 0);
    for (int done = 0, entered = 0; done < danger->count || entered < entrance_count;) {
        const int steps = done < danger->count ? danger->steps[danger->places[done]] + 1 : NEVER;
        if (entered < entrance_count && entrances[entered].steps <= steps) {
            reach(danger, entrances[entered].place, entrances[entered].steps);
            entered++;
            continue;
        }
        const int from = danger->places[done++];
        for (unsigned ways = prey->map->ways[from]; ways; ways &= ways - 1)
            reach(danger, place_beside(from, lowest_bit(ways)), steps);
    }
}

/* The prey stays on the tile of its nth step until the predators have had n * pace steps. Each of
 * `firsts` has a bit for every direction in which a quickest safe way to that place starts. */
static void flood_from_prey(const evade_query *prey, const flood *danger, flood *safe,
                            uint8_t *firsts) {
    start_flood(safe);
    memset(firsts, 0, MAP_TILES);
    reach(safe, place_of(prey->map, prey->at), 0);
    for (int done = 0; done < safe->count; done++) {
        const int from = safe->places[done];
        const int steps = safe->steps[from] + 1;
        for (unsigned ways = prey->map->ways[from]; ways; ways &= ways - 1) {
            const int next = place_beside(from, lowest_bit(ways));
            if (danger->steps[next] <= (int64_t)steps * prey->options->prey_pace)
                continue;
            reach(safe, next, steps);
            if (safe->steps[next] == steps)
                firsts[next] |= done == 0 ? (uint8_t)(1U << lowest_bit(ways)) : firsts[from];
        }
    }
}

/* A loop is no use to a slower prey. The first of equals is the nearest, so the prey does not swing
 * between them. */
static int best_refuge(const evade_query *prey, const flood *danger, const flood *safe) {
    const bool can_stay = danger->steps[safe->places[0]] > prey->options->prey_pace;
    const int wanted = prey->options->prey_pace == 1 ? ON_LOOP | LEADS_ON : LEADS_ON;
    int best = safe->places[0];
    int32_t best_score = -1;
    for (int i = can_stay ? 0 : 1; i < safe->count; i++) {
        const int place = safe->places[i];
        const int32_t score =
            (prey->map->traits[place] & wanted) * (NEVER + 1) + danger->steps[place];
        if (score > best_score) {
            best = place;
            best_score = score;
        }
    }
    return best;
}

static int64_t squared_gap(tc_tile a, tc_tile b) {
    return gap(a.col, b.col) * gap(a.col, b.col) + gap(a.row, b.row) * gap(a.row, b.row);
}

/* Of `ways`, the one farthest from the predators, then the cheapest, then the most direct. */
static tc_direction best_step(const evade_query *prey, const flood *danger, unsigned ways,
                              tc_tile refuge) {
    tc_direction best = TC_PAUSE;
    int64_t best_score = INT64_MIN;
    for (; ways; ways &= ways - 1) {
        const tc_direction way = (tc_direction)lowest_bit(ways);
        const tc_tile next = tile_plus(prey->at, direction_offset(way));
        const int64_t merit = (int64_t)danger->steps[place_of(prey->map, next)] * TC_MAX_COST -
                              cost_at(prey->options->grid, next);
        const int64_t score = merit * 2 * MAP_TILES - squared_gap(next, refuge);
        if (score > best_score) {
            best = way;
            best_score = score;
        }
    }
    return best;
}

/* With no safe tile, the steps that at least put off the catch. */
static unsigned ways_from_danger(const prey_map *map, const flood *danger, int place) {
    unsigned found = 0;
    for (unsigned ways = map->ways[place]; ways; ways &= ways - 1)
        if (danger->steps[place_beside(place, lowest_bit(ways))] > danger->steps[place])
            found |= 1U << lowest_bit(ways);
    return found;
}

static bool is_beside_open_ground(const prey_map *map, int place) {
    for (unsigned ways = map->ways[place]; ways; ways &= ways - 1)
        if (map->ways[place_beside(place, lowest_bit(ways))] == UINT8_MAX)
            return true;
    return false;
}

/* With no loop in reach, the refuge is only the last place to be caught. But a predator follows,
 * rather than cutting corners, so a prey that is as fast does better to run rings on open ground.
 */
static bool should_circle(const evade_query *prey, const flood *danger, int refuge) {
    const prey_map *map = prey->map;
    if (prey->options->prey_pace > 1 || map->traits[refuge] & ON_LOOP || prey->circling == TC_PAUSE)
        return false;
    const int next = place_of(map, tile_plus(prey->at, direction_offset(prey->circling)));
    return danger->steps[next] > 1 && is_beside_open_ground(map, next);
}

tc_direction tc_evade(const evade_query *prey, work *budget) {
    flood danger;
    flood safe;
    uint8_t firsts[MAP_TILES];
    flood_from_predators(prey, &danger, budget);
    flood_from_prey(prey, &danger, &safe, firsts);
    *budget -= MAP_TILES / 8 + (danger.count + safe.count) * WORK_PER_PLACE;
    const int refuge = best_refuge(prey, &danger, &safe);
    if (should_circle(prey, &danger, refuge))
        return prey->circling;
    const unsigned ways =
        safe.count > 1 ? firsts[refuge] : ways_from_danger(prey->map, &danger, refuge);
    return best_step(prey, &danger, ways, tile_at_place(prey->map, refuge));
}
