/* On open ground the cheapest routes mix two neighbouring directions in any order. To look
 * straight, a walker needs their proportion, so it needs to know where the stretch ends. */
#include "field_aim.h"

enum { LOOK_AHEAD = 24, MOST_CORNERS = 3 };

typedef struct {
    const tc_field *field;
    tc_tile from;
    uint64_t distance; /* at `from` */
    tc_tile offsets[2];
    uint64_t costs[2]; /* of a step in each of the two directions */
} stretch;

/* A place in the stretch, as so many steps in each direction. */
typedef struct {
    int32_t steps[2];
} mix;

static tc_tile tile_of(const stretch *self, mix place) {
    const tc_tile *offsets = self->offsets;
    return (tc_tile){
        self->from.col + place.steps[0] * offsets[0].col + place.steps[1] * offsets[1].col,
        self->from.row + place.steps[0] * offsets[0].row + place.steps[1] * offsets[1].row};
}

static mix moved(mix place, int way, int32_t steps) {
    place.steps[way] += steps;
    return place;
}

/* Whether the distance there has fallen by the whole cost of the steps. */
static bool is_on_route(const stretch *self, mix place) {
    const tc_tile tile = tile_of(self, place);
    const uint64_t cost =
        (uint64_t)place.steps[0] * self->costs[0] + (uint64_t)place.steps[1] * self->costs[1];
    return cost <= self->distance && on_grid(self->field->grid, tile) &&
           distance_so_far(self->field, tile) == self->distance - cost;
}

/* By doubling and then halving, so that a long stretch costs little more than a short one. */
static mix extended(const stretch *self, mix place, int way) {
    int32_t stride = 1;
    for (; is_on_route(self, moved(place, way, stride)); stride *= 2)
        place = moved(place, way, stride);
    while (stride /= 2)
        if (is_on_route(self, moved(place, way, stride)))
            place = moved(place, way, stride);
    return place;
}

/* A wall bars `barred` here, so the route runs the other way until it is past the wall's corner. */
static mix corner_after(const stretch *self, mix place, int barred) {
    for (int i = 0; i < LOOK_AHEAD && !is_on_route(self, moved(place, barred, 1)) &&
                    is_on_route(self, moved(place, !barred, 1));
         i++)
        place = moved(place, !barred, 1);
    return place;
}

/* Follows the start of the line to `end`. If that leaves the route, `end` becomes the corner. */
static bool line_is_clear(const stretch *self, mix *end) {
    const int32_t length = end->steps[0] + end->steps[1];
    int32_t error = -length;
    mix place = {{0, 0}};
    for (int32_t i = 0; i < length && i < LOOK_AHEAD; i++) {
        error += 2 * end->steps[1];
        const int way = error >= 0;
        error -= way * 2 * length;
        if (!is_on_route(self, moved(place, way, 1))) {
            *end = corner_after(self, place, way);
            return false;
        }
        place = moved(place, way, 1);
    }
    return true;
}

tc_tile tc_field_aim(const tc_field *field, tc_tile from, unsigned cheapest) {
    const int turn = field->corners == TC_FOUR_WAYS ? 2 : 1;
    const unsigned pairs = cheapest & (cheapest | cheapest << TC_PAUSE) >> turn;
    const tc_direction first = (tc_direction)lowest_bit(pairs ? pairs : cheapest);
    const tc_direction second = (tc_direction)(((int)first + turn) % TC_PAUSE);
    const uint64_t cost = cost_at(field->grid, tile_plus(from, direction_offset(first)));
    const stretch self = {field,
                          from,
                          distance_so_far(field, from),
                          {direction_offset(first), direction_offset(second)},
                          {cost * step_length(first), cost * step_length(second)}};
    mix end = extended(&self, (mix){{0, 0}}, 0);
    if (pairs) {
        end = extended(&self, extended(&self, end, 1), 0);
        for (int i = 0; i < MOST_CORNERS && !line_is_clear(&self, &end); i++)
            continue;
    }
    return tile_of(&self, end);
}
