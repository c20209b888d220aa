#include "search.h"

void tc_expand_neighbours(tc_search *search, tc_tile from, tc_corners corners) {
    const uint64_t cost = cost_of(node_at(search, from));
    for (unsigned steps = legal_steps(search->grid, from, corners); steps; steps &= steps - 1) {
        const tc_direction direction = (tc_direction)lowest_bit(steps);
        search_offer(search, tile_plus(from, direction_offset(direction)), from,
                     cost + (direction % 2 ? DIAGONAL : STRAIGHT));
    }
}
