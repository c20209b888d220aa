/* A walker keeps its true position to a fraction of a tile. That heads straight for the end of the
 * present stretch, and of the cheapest steps the walker takes the one that lands nearest it. */
#include "field_aim.h"

enum { WHOLE = 1 << 16, HALF = WHOLE / 2 };

typedef struct {
    unsigned nearer, cheapest; /* a bit for each direction */
    uint64_t extra[TC_PAUSE];  /* what a route that starts that way costs above the distance */
} downhill;

static downhill ways_down(const tc_field *field, tc_tile at, uint64_t here) {
    downhill found = {0};
    for (unsigned ways = legal_steps(field->grid, at, field->corners); ways; ways &= ways - 1) {
        const tc_direction way = (tc_direction)lowest_bit(ways);
        const tc_tile next = tile_plus(at, direction_offset(way));
        const uint64_t there = distance_so_far(field, next);
        if (there >= here)
            continue;
        const uint64_t total = there + cost_at(field->grid, next) * step_length(way);
        found.extra[way] = total > here ? total - here : 0;
        found.nearer |= 1U << way;
        found.cheapest |= (unsigned)(total == here) << way;
    }
    return found;
}

static int32_t within_tile(int32_t drift) {
    return drift < -HALF ? -HALF : drift > HALF ? HALF : drift;
}

/* The true position after one more step toward `aim`, from the centre of the walker's tile. */
static tc_tile true_position(const tc_walker *walker, tc_tile aim, tc_corners corners) {
    const tc_tile drift = {within_tile(walker->drift.col), within_tile(walker->drift.row)};
    const int64_t steps = fewest_steps(walker->at, aim, corners);
    if (steps == 0)
        return drift;
    const tc_tile ahead = tile_minus(aim, walker->at);
    return (tc_tile){drift.col + (ahead.col * WHOLE - drift.col) / (int32_t)steps,
                     drift.row + (ahead.row * WHOLE - drift.row) / (int32_t)steps};
}

static tc_tile drift_after(tc_tile position, tc_direction way) {
    const tc_tile offset = direction_offset(way);
    return (tc_tile){position.col - offset.col * WHOLE, position.row - offset.row * WHOLE};
}

/* The cheapest free step, and of those the straightest. A detour may cost as much as a wait. */
static tc_direction best_way(const downhill *down, tc_tile at, tc_tile position,
                             const tc_grid *occupied) {
    tc_direction best = TC_PAUSE;
    uint64_t least_extra = STRAIGHT;
    int64_t least_miss = INT64_MAX;
    for (unsigned ways = down->nearer; ways; ways &= ways - 1) {
        const tc_direction way = (tc_direction)lowest_bit(ways);
        const tc_tile drift = drift_after(position, way);
        const int64_t miss = (int64_t)drift.col * drift.col + (int64_t)drift.row * drift.row;
        const uint64_t extra = down->extra[way];
        if (extra > least_extra || (extra == least_extra && miss >= least_miss) ||
            (occupied && tc_grid_wall(occupied, tile_plus(at, direction_offset(way)))))
            continue;
        best = way;
        least_extra = extra;
        least_miss = miss;
    }
    return best;
}

bool tc_field_step(const tc_field *field, tc_walker *walker, const tc_grid *occupied) {
    const uint64_t here = field && walker ? settled_distance(field, walker->at) : NO_DISTANCE;
    if (here == NO_DISTANCE)
        return false;
    const tc_tile at = walker->at;
    const downhill down = ways_down(field, at, here);
    const tc_tile aim = down.cheapest ? tc_field_aim(field, at, down.cheapest) : at;
    const tc_tile position = true_position(walker, aim, field->corners);
    const tc_direction way = best_way(&down, at, position, occupied);
    if (way == TC_PAUSE)
        return false;
    const tc_tile drift = drift_after(position, way);
    *walker = (tc_walker){tile_plus(at, direction_offset(way)),
                          {within_tile(drift.col), within_tile(drift.row)}};
    return true;
}
