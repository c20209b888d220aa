#include "prey.h"

#include "grid.h"
#include "tile.h"

enum { TURNS_ONE_IN = 4 };

static unsigned open_ways(const quarry *prey) {
    return legal_steps(prey->options->grid, prey->at, prey->options->corners);
}

bool tc_prey_is_done(const quarry *prey) {
    const tc_options *options = prey->options;
    return options->prey == TC_PREY_STILL ||
           (options->prey == TC_PREY_MOVES && prey->moves_made == options->move_count) ||
           !open_ways(prey);
}

/* Mostly keeps going, so that it gets somewhere. */
static tc_direction wander(quarry *prey) {
    const unsigned ways = open_ways(prey);
    if (ways >> prey->heading & 1 && prey_random(prey, TURNS_ONE_IN) != 0)
        return prey->heading;
    for (;;) {
        const uint32_t direction = prey_random(prey, TC_PAUSE);
        if (ways >> direction & 1)
            return (tc_direction)direction;
    }
}

void tc_prey_move(quarry *prey, tc_tile predator) {
    const tc_options *options = prey->options;
    if (tc_prey_is_done(prey))
        return;
    if (options->prey == TC_PREY_MOVES)
        prey->heading = (tc_direction)options->moves[prey->moves_made++];
    else
        prey->heading = options->prey == TC_PREY_FLEE ? tc_flee(prey, predator) : wander(prey);
    if (open_ways(prey) >> prey->heading & 1)
        prey->at = tile_plus(prey->at, direction_offset(prey->heading));
}
