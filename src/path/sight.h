/* What can be walked, and so what can be seen. */
#pragma once

#include "budget.h"

#include <tilechase/tilechase.h>

/* Whether the line between two free tiles can be walked. It is charged for, but never cut short. */
bool tc_line_is_clear(const tc_grid *grid, tc_tile from, tc_tile to, tc_tie tie, tc_corners corners,
                      work *budget);
