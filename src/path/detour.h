/* A short way round other predators, found breadth first in a small square of the board. */
#pragma once

#include "budget.h"

#include <tilechase/tilechase.h>

enum { DETOUR_REACH = 7, LONGEST_DETOUR = 24 };

typedef struct {
    tc_tile from;
    uint8_t ways[LONGEST_DETOUR]; /* tc_direction values, the last step first */
    uint8_t steps_left;
    uint8_t ticks_waited; /* behind another predator, since it last moved */
    uint8_t failures;     /* detours that were cut off, since the prey last moved */
} detour_state;

typedef struct {
    const tc_grid *grid, *occupied;
    tc_corners corners;
    tc_tile from;
    tc_tile ends[DETOUR_REACH]; /* any of which will do, even if it is marked as occupied */
    int end_count;
} detour_query;

/* Sets the detour's steps. False if there is no way. */
bool tc_detour_find(const detour_query *query, detour_state *detour, work *budget);
