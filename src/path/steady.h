/* What TC_REPLAN_STEADY adds to a plan. */
#pragma once

#include "leg.h"

/* Makes the pursuit ready to head for `to`. False if it minds walls and that line is not sound. */
bool tc_steady_aim(tc_pursuit *pursuit, tc_tile to, const tc_options *options, bool minds_walls,
                   work *budget);
/* Whether the leg's next step is the pursuit's. */
bool tc_steady_agrees(const tc_pursuit *pursuit, const plan_leg *leg);
/* Whether the leg between these tiles begins by undoing some of the last step. */
bool tc_steady_turns_back(tc_tile from, tc_tile to, tc_tile last_step, bool four_ways);
