#pragma once

#include "open_list.h"

/* Offers every tile that is one step away. */
void tc_expand_neighbours(open_list *open, tc_tile from, tc_corners corners);
