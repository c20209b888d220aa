/* Runs a whole chase, tick by tick, and records it. */
#include "predator.h"
#include "prey.h"
#include "tile.h"

#include <stdlib.h>

typedef struct {
    tc_chase *chase;
    tc_predator *predator;
    quarry prey;
    int32_t planned_at;
} run;

static tc_status record(run *r, step_record step) {
    const tc_predator *predator = r->predator;
    const int32_t number = (int32_t)r->chase->step_count;
    /* Step 0 has already recorded the leg that step 1 follows. */
    if (predator->new_leg && number != 1) {
        r->planned_at = predator->new_plan && number > 0 ? number - 1 : r->planned_at;
        const leg_record leg = {predator->from, predator->to,  predator->aim,
                                number,         r->planned_at, predator->tie};
        if (tc_record_leg(r->chase, leg) != TC_OK)
            return TC_NO_MEMORY;
    }
    return tc_record_step(r->chase, predator->line.at, r->prey.at, step);
}

/* A wait is final once neither the prey nor the plan will change. That tick is not recorded. */
static bool is_stuck(run *r, step_record step) {
    const tc_predator *predator = r->predator;
    const bool plan_stands =
        predator->options.replan == TC_REPLAN_NEVER || same_tile(predator->goal, r->prey.at);
    if ((step.move != TC_MOVE_BLOCKED && step.move != TC_MOVE_NO_ROUTE) || !plan_stands ||
        !tc_prey_is_done(&r->prey))
        return false;
    r->chase->result.outcome = step.move == TC_MOVE_BLOCKED ? TC_BLOCKED : TC_UNREACHABLE;
    if (step.move == TC_MOVE_BLOCKED)
        r->chase->result.wall =
            tile_plus(predator->line.at, direction_offset((tc_direction)step.wall));
    return true;
}

static bool caught(const run *r) {
    return same_tile(r->predator->line.at, r->prey.at);
}

static tc_status play(run *r) {
    const tc_options *options = &r->predator->options;
    tc_status status = tc_predator_think(r->predator, r->prey.at);
    if (status != TC_OK)
        return status;
    r->chase->prey_moves = !tc_prey_is_done(&r->prey);
    status = record(r, (step_record){.move = TC_MOVE_START, .sees = r->predator->sees});
    for (int32_t tick = 1; status == TC_OK && !caught(r); tick++) {
        if (r->chase->prey_moves && tick > options->max_steps) {
            r->chase->result.outcome = TC_ESCAPED;
            break;
        }
        if (tick > 1 && (status = tc_predator_think(r->predator, r->prey.at)) != TC_OK)
            break;
        const step_record step = tc_predator_move(r->predator);
        if (is_stuck(r, step))
            break;
        if (!caught(r) && tick % options->prey_pace == 0)
            tc_prey_move(&r->prey, r->predator->line.at);
        status = record(r, step);
    }
    return status;
}

tc_status tc_chase_run(tc_tile start, tc_tile prey, const tc_options *options, tc_chase **chase) {
    if (!chase)
        return TC_BAD_ARGUMENT;
    *chase = NULL;
    run r = {0};
    tc_status status = tc_predator_create(start, options, &r.predator);
    if (status == TC_OK && steps_between(start, prey) > TC_MAX_STEPS)
        status = r.predator->options.grid ? TC_BAD_ARGUMENT : TC_TOO_LONG;
    if (status == TC_OK) {
        r.prey = tc_prey_start(&r.predator->options, prey);
        r.chase = calloc(1, sizeof *r.chase);
        status = r.chase ? play(&r) : TC_NO_MEMORY;
    }
    tc_predator_free(r.predator);
    if (status != TC_OK) {
        tc_chase_free(r.chase);
        return status;
    }
    tc_record_measures(r.chase);
    *chase = r.chase;
    return TC_OK;
}
