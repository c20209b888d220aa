/* The stages that turn distances from threats into a field that leads away from them. Each works
 * until the budget is spent, and returns the stage that comes next. */
#pragma once

#include "field_state.h"

field_stage tc_away_start(tc_field *field);
field_stage tc_away_invert(tc_field *field, work *budget);
field_stage tc_away_relax(tc_field *field, work *budget);
field_stage tc_away_restore(tc_field *field, work *budget);
