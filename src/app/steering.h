/* Playing the hare. Each move is decided just before the playhead needs it. */
#pragma once

#include "app/editor.h"

/* A zeroed one has no key held and no route. */
typedef struct {
    unsigned held, tapped; /* a bit for each arrow key; a tap counts until the hare has moved */
    tc_search *search;     /* for the way to a clicked tile */
    bool searching;
    tc_route route; /* the turns still to come */
    tc_stepper leg;
} steering;

void steering_arrow(steering *hands, uint32_t code, bool down);
void steering_click(steering *hands, const simulation *live, tc_tile tile);
bool steering_work(steering *hands); /* one slice of its search; false if there was none */
/* Moves the playhead on. False once the run is over. */
bool steering_advance(steering *hands, editor *ed, int64_t milliseconds);
