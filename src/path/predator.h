#pragma once

#include "plan.h"
#include "record.h"

/* Takes one step of the plan, if no wall is in the way. */
step_record tc_predator_move(chase_plan *plan);
