/* The two tiles between which one step chooses, as the board shows them. */
#pragma once

#include "draw/segment.h"
#include "view/camera.h"
#include "view/view.h"

typedef struct {
    tc_reason reason;
    int32_t step; /* that it decides */
    bool steep;
    tc_tile from, straight;
    tc_tile diagonal; /* the one aside, which on a staircase is level with `from` */
} choice;

/* False if that step tested no error, or there is no such step. */
bool choice_at(const view *v, int32_t step, choice *found);
/* The one that the inspector explains: the last made, or the one that a wall refused. */
bool choice_explained(const view *v, choice *found);
/* The `candidates` layer shows the one that the fox faces or is carrying out, except while a
 * quantity is lit, which must match the inspector's numbers. */
bool choice_looks_ahead(const view *v);
bool choice_drawn(const view *v, choice *found);
/* The view from which a picture's words are written. Where candidates are drawn it is moved on to
 * their step, so that the words and the board give the same numbers. */
view view_for_words(const view *v);
/* The record whose `from` and `to` are the ends of the true line on show. */
tc_reason line_shown(const view *v);
segment true_line_shown(const view *v, const camera *cam);
