/* Works a chase out for a command, with progress on a terminal. */
#pragma once

#include "simulation/simulation.h"

/* Advances until the chase has `steps` steps or is finished. */
bool simulate_until(simulation *sim, int32_t steps, problem *error);
/* A step past the end is refused as a flag. In a file, whose chase may have been cut short since it
 * was written, it becomes the last step with a warning. */
bool simulate_check_step(scene *shown, const simulation *sim, const char *file, problem *error);
