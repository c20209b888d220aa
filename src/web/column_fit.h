#pragma once

#include "view/figure.h"

typedef struct {
    double width;   /* in CSS pixels */
    double density; /* device pixels to each of those */
} column;

/* Lays a figure out at its own size if that fits, and else again at the column's width, so that its
 * text stays readable. The layout borrows `fitted`, a shallow copy of `wanted`. */
bool fit_to_column(figure_layout *layout, figure_settings *fitted, const figure_settings *wanted,
                   const simulation *sim, column space, problem *error);
