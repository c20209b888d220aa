#pragma once

#include "field_state.h"

/* Expands the tiles of the queue's present level. False if the budget ran out first. */
bool tc_spread_level(tc_field *field, work *budget);
