/* A bar for each step of the whole chase. */
#pragma once

#include "view/decision.h"

int32_t plot_steps(const simulation *sim);
/* The part of `area` from the middle of step 0's bar to the middle of the last one's. */
box plot_strip(const simulation *sim, box area);
void draw_plot(const view *v, box area);
