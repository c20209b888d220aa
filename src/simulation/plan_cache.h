/* What the predator had in mind at one step. A chase records where each plan began and ended but
 * not its tiles, which could fill memory, so the one on show is made again from those two. */
#pragma once

#include "simulation/simulation.h"

struct outlook {
    bool known;
    int32_t planned_at;
    tc_chase *plan;    /* a chase of the aim, standing still */
    tc_grid *explored; /* a wall wherever the search went; NULL if there was no search */
    size_t explored_count;
};

/* Borrowed until the next call. NULL when out of memory. */
const outlook *outlook_at(const simulation *sim, int32_t step);
/* The tiles that the predator means to walk after `step`. */
const tc_tile *outlook_ahead(const simulation *sim, int32_t step, int32_t *count);
void outlook_clear(outlook *cleared);
