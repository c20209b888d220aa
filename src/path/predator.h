/* Every method is a plan of straight legs: one leg for a line, several for a route. */
#pragma once

#include "intercept.h"
#include "record.h"
#include "region.h"

struct tc_predator {
    tc_options options;
    sighting prey;
    bool sees;

    bool planned, no_route;
    tc_tile goal;         /* what it wants to reach */
    tc_tile aim;          /* where the plan ends: the goal, unless there is no route */
    const tc_tile *turns; /* those after the current leg, in the search's memory */
    size_t turns_left;
    uint64_t revision; /* of the grid when it planned */

    tc_stepper line; /* line.at is where it stands */
    tc_tile from, to;
    tc_tie tie;
    float e;
    bool new_plan, new_leg; /* since the last think */

    tc_search *search;
    region reach;
};

/* A tick is these two. */
tc_status tc_predator_think(tc_predator *predator, tc_tile prey);
step_record tc_predator_move(tc_predator *predator);
