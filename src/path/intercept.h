/* What a predator has noticed of its prey, and where that says to head. */
#pragma once

#include "budget.h"

#include <tilechase/tilechase.h>

typedef struct {
    bool seen;
    tc_tile at;
    tc_tile heading; /* its last step; 0,0 once it has missed a turn to move */
    int32_t ticks_still;
} sighting;

/* Call once a tick. Returns whether the prey has moved, or stopped. */
bool tc_watch(sighting *prey, tc_tile at, int32_t pace);
tc_tile tc_intercept_point(const sighting *prey, tc_tile predator, const tc_options *options,
                           work *budget);
