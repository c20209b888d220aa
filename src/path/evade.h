#pragma once

#include "prey_map.h"

typedef struct {
    const tc_options *options;
    const prey_map *map;
    tc_tile at;
    const tc_tile *predators;
    size_t predator_count;
    tc_direction circling; /* the step that TC_PREY_FLEE would take, which is good on open ground */
} evade_query;

tc_direction tc_evade(const evade_query *prey, work *budget);
