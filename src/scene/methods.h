/* What each way of chasing is called, and can do. */
#pragma once

#include "scene/scene.h"

extern const char *const RIVAL_NAMES[]; /* "none", and then the methods */
extern const char *const *const METHOD_NAMES;

typedef struct {
    bool follows_line; /* it has a true line to draw */
    bool has_error;    /* its steps are decided by d, e and e' */
    bool leads_prey;   /* it aims ahead of the prey */
    bool searches;     /* it knows of walls */
    bool jumps;        /* it searches by jump points, where corners block */
    bool walks_field;  /* its search is a tc_field, not a tc_search */
} method_abilities;

const method_abilities *abilities_of(int32_t method);
int32_t method_at_work(const chase_settings *rules); /* a fox with no pack to surround with hunts */
const method_abilities *rules_abilities(const chase_settings *rules); /* of that method */
/* A track and nothing else: no prey was given, and no second method needs one. */
bool rules_lack_prey(const chase_settings *rules);
bool searches_by_jumps(const chase_settings *rules);
bool move_is_wait(tc_move move);

/* A line, or under four ways a staircase, and its next step. */
tc_stepper rules_line(const chase_settings *rules, tc_tile from, tc_tile to, tc_tie tie);
bool rules_line_next(const chase_settings *rules, tc_stepper *line);
