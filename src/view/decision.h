/* The chase's record of the step on show, as the parts of the inspector want it. */
#pragma once

#include "simulation/forms.h"
#include "view/view.h"

typedef struct {
    int32_t step;
    tc_reason reason;
    tc_tile moved;
    tc_stepper axes; /* of the line, with its rule for ties */
    int64_t carried; /* the error that it brought into the line */
    bool refused;    /* by a wall: `reason` and `moved` are of the step that was tried */
} decision;

decision decision_at(const view *v, int32_t step);
decision decision_shown(const view *v);
/* The same, except that at a wall it is the step that was refused. */
decision decision_explained(const view *v);

/* Whether a wall has stopped the predator here, and which. */
bool decision_wall(const view *v, const decision *made, tc_tile *wall);
bool decision_is_steep(const decision *made);
/* On the field that it walks, of the tile it left and the tile it is on. False until known. */
bool decision_distances(const view *v, const decision *made, phrase *before, phrase *after);
/* What the form is tested against, as in "≥ ½". */
phrase form_test(error_form form, const decision *made, bool passed);
