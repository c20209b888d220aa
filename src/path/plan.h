/* When a predator plans, and what. */
#pragma once

#include "plan_state.h"

/* Borrows the options, which must be valid. */
void tc_plan_init(chase_plan *plan, const tc_options *options, tc_tile start);
/* For a plan that holds no memory yet. Either may be NULL. */
void tc_plan_borrow(chase_plan *plan, tc_search *search, tc_field *field);
bool tc_plan_release(chase_plan *plan, work *budget); /* true once its memory is freed */

/* Once a tick, with both animals on free tiles: looks at the prey, and may start a new plan. */
void tc_plan_observe(chase_plan *plan, tc_tile prey, work *budget);
/* Then this, for as long as it is TC_UNFINISHED. After TC_OK the leg is ready to follow. */
tc_status tc_plan_continue(chase_plan *plan, work *budget);
