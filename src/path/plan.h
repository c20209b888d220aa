/* When a predator plans, and what. Every method is a plan of straight legs: one leg for a line,
 * several for a route. */
#pragma once

#include "intercept.h"
#include "route_planner.h"

typedef struct {
    tc_stepper line; /* line.at is where the predator stands */
    tc_tile from, to;
    tc_tie tie;
    float e;
} plan_leg;

typedef struct {
    const tc_options *options;
    const method_traits *method;
    sighting prey;
    bool sees;

    bool planned, no_route;
    tc_tile goal;         /* what it wants to reach */
    tc_tile aim;          /* where the plan ends: the goal, unless there is no route */
    const tc_tile *turns; /* those after the current leg, in the planner's memory */
    size_t turns_left;
    uint64_t revision; /* of the grid when it planned */

    plan_leg leg;
    bool new_plan, new_leg; /* in this tick */
    route_planner planner;
} chase_plan;

/* Borrows the options, which must be valid. */
void tc_plan_init(chase_plan *plan, const tc_options *options, tc_tile start);

/* Once a tick, with both animals on free tiles: looks at the prey, and may start a new plan. */
void tc_plan_observe(chase_plan *plan, tc_tile prey, work *budget);
/* Then this, for as long as it is TC_UNFINISHED. After TC_OK the leg is ready to follow. */
tc_status tc_plan_continue(chase_plan *plan, work *budget);
