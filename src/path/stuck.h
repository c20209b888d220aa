/* When a predator's wait will last for as long as nothing else moves. */
#pragma once

#include "crowd.h"
#include "tile.h"

typedef struct {
    bool at_wall; /* or else for want of a route */
    tc_tile wall;
} stuck_report;

static inline bool is_stuck(const chase_plan *plan, step_record step) {
    const bool waits = step.move == TC_MOVE_BLOCKED || step.move == TC_MOVE_NO_ROUTE ||
                       (step.move == TC_MOVE_CROWDED && tc_crowd_has_given_up(plan));
    return waits &&
           (plan->options->replan == TC_REPLAN_NEVER || same_tile(plan->goal, plan->prey.at));
}

static inline stuck_report why_stuck(const chase_plan *plan, step_record step) {
    if (step.move != TC_MOVE_BLOCKED)
        return (stuck_report){0};
    return (stuck_report){
        true, tile_plus(plan_tile(plan), direction_offset((tc_direction)step.obstacle))};
}
