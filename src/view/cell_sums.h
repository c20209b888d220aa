/* How much of any box a set of cells covers, in constant time: a summed-area table. */
#pragma once

#include "view/cells.h"

/* Zeroed, it covers nothing. */
typedef struct {
    point corner;
    double side; /* of a cell */
    int cols, rows;
    int32_t *sums; /* at each corner of a cell, how many above and left of it are set */
} cell_sums;

cell_sums cell_sums_of(draw_list *list, const camera *cam, const cells *grid);
void cell_sums_free(cell_sums *freed);
double cell_sums_within(const cell_sums *table, box area); /* in square layout units */
