#include "prey.h"

#include "grid.h"
#include "tile.h"

enum { TURNS_ONE_IN = 4 };

static unsigned open_ways(const quarry *prey) {
    return legal_steps(prey->options->grid, prey->at, prey->options->corners);
}

quarry tc_prey_start(const tc_options *options, tc_tile at) {
    quarry prey = {.options = options, .at = at, .heading = TC_PAUSE, .random = options->seed};
    for (size_t i = 0; options->prey == TC_PREY_MOVES && i < options->move_count; i++)
        if (options->moves[i] != TC_PAUSE)
            prey.last_use[options->moves[i]] = i + 1;
    return prey;
}

/* Given moves are as good as over once all that are left are pauses or lead into walls. */
bool tc_prey_is_done(const quarry *prey) {
    if (prey->options->prey == TC_PREY_STILL)
        return true;
    unsigned ways = open_ways(prey);
    for (int way = 0; prey->options->prey == TC_PREY_MOVES && way < TC_PAUSE; way++)
        if (prey->last_use[way] <= prey->moves_made)
            ways &= ~(1U << way);
    return !ways;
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
