/* What each panel of a picture shows. */
#pragma once

#include "view/view.h"

enum { COMPARED_METHODS = 2 };

typedef struct {
    int count;     /* 0 for a picture of one board */
    bool compares; /* a panel for each method, rather than for each step */
    int32_t steps[MOST_PANELS];
} panel_set;

/* A step past the end becomes the last, and `compare` with no second method gives no panels. False
 * if there are too many, of which it keeps the first. */
bool panels_of(panel_set *panels, const figure_settings *shown, const simulation *sim);
/* Which method a panel shows: 0 for the first, 1 for the second. */
int panel_method(const panel_set *panels, int index);
/* Turns a view of the whole figure into one of a panel. It may borrow `alone`, which this fills. */
view panel_view(const view *whole, const panel_set *panels, int index, simulation *alone);
