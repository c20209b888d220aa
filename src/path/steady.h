/* What TC_REPLAN_STEADY adds to a plan. */
#pragma once

#include "leg.h"

/* Makes the pursuit ready to head for `to`. False if it minds walls and that line is not sound. */
bool tc_steady_aim(tc_pursuit *pursuit, tc_tile to, const tc_options *options, bool minds_walls,
                   work *budget);
/* Whether the leg's next step is the pursuit's. */
bool tc_steady_agrees(const tc_pursuit *pursuit, const plan_leg *leg);
