#pragma once

#include <tilechase/tilechase.h>

typedef struct {
    const tc_grid *grid;
    tc_corners corners;
    tc_tile at, predator;
    tc_direction heading; /* of the prey's last move */
} flee_query;

tc_direction tc_flee(const flee_query *prey, uint64_t *random);
