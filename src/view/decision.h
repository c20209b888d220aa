/* The step that a view shows, and the two tiles between which it chooses. */
#pragma once

#include "simulation/decision.h"
#include "view/view.h"

decision decision_at(const view *v, int32_t step);
decision decision_shown(const view *v);
decision decision_explained(const view *v); /* at a wall, the step that was refused */
decision decision_named(const view *v);     /* of the step whose number a note or a heading gives */
bool decision_wall(const view *v, const decision *made, tc_tile *wall);
/* On the field that it walks, of the tile it left and the tile it is on. False until known. */
bool decision_distances(const view *v, const decision *made, phrase *before, phrase *after);

error_form form_explained(const view *v); /* the scene's, except that floats have only e */
/* In lowest terms, or in a recording over the one denominator that serves the whole line. */
phrase line_fraction_text(const view *v, const tc_reason *reason, fraction exact);

static inline bool figure_conceals_values(const figure_settings *shown) {
    return shown->values != VALUES_NUMBERS;
}

typedef struct {
    tc_reason reason;
    int32_t step; /* that it decides */
    bool steep;
    tc_tile from, straight;
    tc_tile diagonal; /* the one aside, which on a staircase is level with `from` */
} choice;

/* False if that step tested no error, or there is no such step. The one that a wall refused for
 * good follows the last. */
bool choice_at(const view *v, int32_t step, choice *found);
/* The one that the inspector explains: the last made, or the one that a wall refused. */
bool choice_explained(const view *v, choice *found);
/* The `candidates` layer shows the one that the fox faces or is carrying out. Where there is none,
 * a lit quantity is shown on the last one made, as the inspector has it. */
bool choice_looks_ahead(const view *v);
bool choice_drawn(const view *v, choice *found);
/* The view from which a picture's words are written. Where candidates are drawn it is moved on to
 * their step, so that the words and the board give the same numbers. */
view view_for_words(const view *v);
/* The record whose `from` and `to` are the ends of the true line on show. */
tc_reason line_shown(const view *v);
segment true_line_shown(const view *v, const camera *cam);
