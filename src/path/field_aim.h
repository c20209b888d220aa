#pragma once

#include "field_state.h"

/* The far end of the straight stretch that starts at `from`, where `cheapest` has a bit for each
 * direction that begins a cheapest route. It reads only tiles that are nearer a goal. */
tc_tile tc_field_aim(const tc_field *field, tc_tile from, unsigned cheapest);
