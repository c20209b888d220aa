/* The step that a wall refused. A chase records only that it waited, so the same line is run again
 * with no walls. */
#pragma once

#include "simulation/simulation.h"

/* For a `step` that waited at a wall, or the last of a blocked chase. Says how the refused step was
 * chosen and where it led. False when out of memory, or if the record does not say. */
bool refused_step(const simulation *sim, int32_t step, tc_reason *reason, tc_tile *move);
