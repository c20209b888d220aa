/* One straight stretch of a plan. */
#pragma once

#include "budget.h"
#include "steps.h"

typedef struct {
    tc_stepper line; /* line.at is where the predator stands */
    tc_tile from, to;
    tc_tie tie;
    float e;
} plan_leg;

static inline plan_leg leg_between(tc_tile from, tc_tile to, tc_tie tie, bool four_ways) {
    return (plan_leg){line_between(from, to, tie, four_ways), from, to, tie, TC_FLOAT_START};
}

/* Whether the rest of `line` can be walked, for no more than the symmetric line to `to` costs. */
bool tc_leg_is_sound(tc_stepper line, tc_tile to, const tc_options *options, work *budget);
