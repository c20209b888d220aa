/* The chases of one scene, worked out a slice at a time. What is known so far can be read at any
 * point. A finished simulation never changes, so the window and an export can share one. */
#pragma once

#include "simulation/review.h"

#include <stdatomic.h>

enum { WORK_BUDGET = 2048 }; /* one slice, in the library's units: about half a millisecond */

/* Calls `work` with `data`, perhaps later and on another thread. */
typedef void background_runner(void (*work)(void *data), void *data);

typedef struct {
    tc_status status;
    size_t moves_given;
} chase_progress;

typedef struct {
    chase_settings rules; /* its own copy */
    bool walled;
    tc_chase *chase;
    tc_chase *rival;  /* NULL unless the scene compares */
    int32_t steps;    /* of the longer, so far */
    int32_t parting;  /* the first step at which the two differ, or 0 */
    tc_status status; /* TC_UNFINISHED, TC_NEEDS_MOVE, TC_OK once it is finished, or an error */
    track_review review;

    chase_progress own_progress, rival_progress;
    int32_t steps_compared;
    atomic_int holders;
    background_runner *in_background; /* frees what is large; NULL if there is no hurry */
} simulation;

/* In a `live` one the prey waits for simulation_add_move. NULL when out of memory. */
simulation *simulation_create(const chase_settings *rules, bool live);
simulation *simulation_retain(simulation *sim);
void simulation_release(simulation *sim); /* which may be NULL */
/* Calls `release` for what was made for this board. On a large one that outlasts a frame. */
void simulation_discard(const simulation *sim, void (*release)(void *data), void *data);
void simulation_discard_search(const simulation *sim, tc_search *search);
size_t simulation_budget(const simulation *sim); /* for one slice of a search or a field */
/* One chase of a finished pair, as if it had run alone. It borrows from `pair`, and its
 * first holder never releases it. */
void simulation_borrow_one(simulation *alone, const simulation *pair, bool rival);

void simulation_advance(simulation *sim); /* one slice */
void simulation_add_move(simulation *sim, tc_direction move);
double simulation_progress(const simulation *sim); /* a rough share, from 0 to 1 */
size_t simulation_explored(const simulation *sim); /* tiles, by the search in progress */

tc_options simulation_options(const chase_settings *rules, int32_t method);
/* Open ground, a still prey, one predator and a plain line: nothing for it to know or miss. */
bool simulation_is_simple(const simulation *sim);
/* Whether it is a track that has a true line: one that is marked, or that has nothing in its way.
 */
bool simulation_lines_track(const simulation *sim);
/* As reports and messages call it. A track with no prey has only "ended". */
const char *simulation_outcome(const simulation *sim, const tc_chase *chase);
/* Whether the path to come is also the plan. */
bool simulation_plans_once(const simulation *sim);
/* The step that a `step` key means, which may be STEP_LAST or past the end. */
int32_t simulation_step(const simulation *sim, int32_t step);
step_range simulation_range(const simulation *sim, step_range range); /* the same for both ends */
