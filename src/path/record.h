/* What a chase remembers. A maze can take millions of steps, so a step keeps only what cannot be
 * read off its tiles and its leg. */
#pragma once

#include <tilechase/tilechase.h>

/* A stretch of steps along one line. */
typedef struct {
    tc_tile from, to, aim;
    int32_t first_step, planned_at;
    tc_tie tie;
} leg_record;

typedef struct {
    int32_t tested; /* within 3dx of zero, and a recorded leg has at most TC_MAX_STEPS */
    float rounded;
    uint8_t move;
    uint8_t wall; /* the direction of the wall that blocked it */
    bool slipped, sees;
} step_record;

struct tc_chase {
    tc_result result;
    tc_tile *path;
    step_record *steps;
    size_t step_count, path_room, step_room;
    leg_record *legs;
    size_t leg_count, leg_room;
    bool prey_moves;
    tc_tile *prey; /* a tile a step, or only the one if it stays still */
    size_t prey_room;
};

tc_status tc_record_step(tc_chase *chase, tc_tile at, tc_tile prey, step_record step);
tc_status tc_record_leg(tc_chase *chase, leg_record leg);
void tc_record_measures(tc_chase *chase);
