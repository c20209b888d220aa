#pragma once

#include "open_list.h"

/* The expansion of one tile. On a large board it can scan for too long to fit in a slice. */
typedef struct {
    tc_tile from;
    unsigned directions;    /* a bit for each that is still to scan; 0 once it is finished */
    int32_t diagonal_steps; /* how far the first of them has got */
} jump_expansion;

/* Each offers jump points for as long as the list can continue. */
void tc_expand_jumps(open_list *open, tc_tile from, jump_expansion *expansion);
void tc_resume_jumps(open_list *open, jump_expansion *expansion);
