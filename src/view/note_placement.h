/* Finds a place for each note's text. Each takes the best that those before it have left, among the
 * notes that share a step with it. */
#pragma once

#include "view/note_shapes.h"

typedef struct {
    note_shape shape;
    box text;       /* empty if it has none, or if its shape is out of view */
    segment leader; /* from inside the text's box */
    double cost;    /* its distance, and more for all that it covers or crosses */
    bool collides;  /* there was no free place */
} note_place;

/* A place for every note of the figure, and then for `added` unless that is NULL. Only the first
 * `wanted` get a place for their text. Free the result. NULL when out of memory, which fails the
 * list. */
note_place *notes_place(const view *v, const camera *cam, const note *added, int wanted);
