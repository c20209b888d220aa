#pragma once

#include <tilechase/tilechase.h>

/* What tc_pursuit_next does first, if the prey has moved. */
void tc_pursuit_aim(tc_pursuit *pursuit, tc_tile prey);

/* The line from its tile to the prey's, in numbers that a learner can follow. The carried error is
 * rounded to that scale, so that the first step is the pursuit's own. Later ones may differ. */
tc_stepper tc_pursuit_in_whole_tiles(const tc_pursuit *pursuit, tc_tile prey);
