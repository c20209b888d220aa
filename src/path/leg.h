/* One straight stretch of a plan, and how each method steps along it. */
#pragma once

#include "record.h"

typedef struct {
    tc_stepper line; /* line.at is where the predator stands */
    tc_tile from, to;
    tc_tie tie;
    float e;
} plan_leg;

plan_leg tc_leg_start(tc_tile from, tc_tile to, tc_tie tie, bool four_ways);
/* One step, whatever is in the way. */
step_record tc_leg_step(plan_leg *leg, tc_move move, bool four_ways);
/* Whether the rest of `line` can be walked, for no more than the symmetric line to `to` costs. */
bool tc_leg_is_sound(tc_stepper line, tc_tile to, const tc_options *options, work *budget);
