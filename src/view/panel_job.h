/* Draws a figure's panels a slice at a time, each with the plan and the search of its own step. */
#pragma once

#include "view/figure.h"

/* A zeroed one has drawn nothing. */
typedef struct {
    int done;
    plan_cache plans;
    search_replay search;
    overlay_cache overlays;
    symbol_set drawn[COMPARED_METHODS];
} panel_job;

bool panel_job_is_done(const panel_job *job, const figure_layout *layout);
/* Adds to `list`, which is whole once the job is done. False when out of memory. */
bool panel_job_advance(panel_job *job, const figure_layout *layout, draw_list *list);
void panel_job_clear(panel_job *job);
