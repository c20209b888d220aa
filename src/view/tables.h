/* The inspector's two tables. */
#pragma once

#include "view/decision.h"

/* d, e and e' before the step, as tested, and after; then the distances and the verdict. */
void draw_errors(const view *v, box area, const decision *made);
double measures_height(const simulation *sim);
void draw_measures(const view *v, box area);
