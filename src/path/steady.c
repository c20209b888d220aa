#include "steady.h"

#include "pursuit.h"
#include "steps.h"
#include "tile.h"

bool tc_steady_aim(tc_pursuit *pursuit, tc_tile to, const tc_options *options, bool minds_walls,
                   work *budget) {
    if (!same_tile(to, pursuit->prey)) {
        pursuit->tie = options->tie;
        tc_pursuit_aim(pursuit, to);
    }
    return !minds_walls || tc_leg_is_sound(pursuit->line, to, options, budget);
}

bool tc_steady_agrees(const tc_pursuit *pursuit, const plan_leg *leg) {
    tc_pursuit next = *pursuit;
    tc_pursuit_next(&next, leg->to);
    return same_tile(next.line.at, next_tile(leg->line, pursuit->four_ways));
}
