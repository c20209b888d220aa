#pragma once

#include "open_list.h"

/* The expansion of one tile. On a large board it can scan for too long to fit in a slice. */
typedef struct {
    tc_tile from;
    tc_corners corners;
    unsigned directions; /* a bit for each that is still to scan; 0 once it is finished */
    int32_t swept;       /* how many steps the first of them has got */
} jump_expansion;

/* Each offers jump points for as long as the list can continue. The grid must have no costs. */
void tc_expand_jumps(open_list *open, tc_tile from, tc_corners corners, jump_expansion *expansion);
void tc_resume_jumps(open_list *open, jump_expansion *expansion);
