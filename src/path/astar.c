#include "astar.h"

#include "cost.h"

void tc_expand_neighbours(open_list *open, tc_tile from, tc_corners corners) {
    const uint64_t cost = cost_of(node_at(&open->table, from));
    for (unsigned steps = legal_steps(open->grid, from, corners); steps; steps &= steps - 1) {
        const tc_direction direction = (tc_direction)lowest_bit(steps);
        const tc_tile to = tile_plus(from, direction_offset(direction));
        const uint64_t length = direction % 2 ? DIAGONAL : STRAIGHT;
        open_offer(open, to, from, cost + length * cost_at(open->grid, to));
    }
}
