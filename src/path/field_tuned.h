#pragma once

#include "field_state.h"

/* Gives the same distances as tc_spread_level, for a field toward goals. */
bool tc_spread_level_tuned(tc_field *field, work *budget);
