/* Plays a chase tick by tick, and records it. */
#pragma once

#include "pack.h"
#include "prey.h"
#include "record.h"

typedef enum {
    TICKS_SCANNING_MOVES,
    TICKS_FIRST_PLAN,
    TICKS_BETWEEN,
    TICKS_PLANNING,
    TICKS_MOVING_PACK
} tick_stage;

/* It must stay where it is, since the plan and the prey point at its options. */
typedef struct {
    tc_options options;
    chase_plan plan;
    prey_state prey;
    chase_record record;
    tick_stage stage;
    int32_t planned_at;
    tc_outcome outcome;
    tc_tile wall; /* for TC_BLOCKED */

    chase_pack pack;
    step_record step; /* the first predator's, while the pack moves */
} chase_state;

/* Records step 0, in a state that is all zeros. The arguments must be valid. If it fails, the
 * record must still be released. */
tc_status tc_ticks_start(chase_state *state, tc_tile start, tc_tile prey,
                         const tc_options *options);
/* TC_OK once there is an outcome. */
tc_status tc_ticks_play(chase_state *state, work *budget);
