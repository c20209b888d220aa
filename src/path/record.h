/* What a chase remembers. A maze can take millions of steps, so a step keeps only what cannot be
 * read off its tiles and its leg. */
#pragma once

#include <tilechase/tilechase.h>

/* A stretch of steps along one line. */
typedef struct {
    tc_tile from, to;
    int32_t first_step;
    tc_tie tie;
} leg_record;

typedef struct {
    int32_t tested; /* within 3dx of zero, and no leg is longer than TC_MAX_STEPS */
    float rounded;
    uint8_t move;
    bool slipped;
} step_record;

struct tc_chase {
    tc_result result;
    tc_tile *path;
    step_record *steps;
    size_t step_count, step_room;
    leg_record *legs;
    size_t leg_count, leg_room;
    tc_tile prey_start;
};

tc_status tc_record_step(tc_chase *chase, tc_tile at, step_record step);
tc_status tc_record_leg(tc_chase *chase, leg_record leg);
void tc_record_measures(tc_chase *chase);
