/* What a note's text should keep off, and what it costs not to. Nothing here depends on the
 * playhead, so that a text holds still for as long as it is shown. */
#pragma once

#include "view/cell_sums.h"
#include "view/note_shapes.h"

/* Costs are in layout units: how much further away a text would go to avoid the thing. */
enum { COLLISION_COST = 10000 }; /* the least for hiding something that matters */

typedef struct {
    cell_sums path, walls;
    double path_clearance;
    buffer all, near; /* of obstacles, each there for some of the steps */
} note_obstacles;

/* Those of the chase and of the other layers. */
note_obstacles obstacles_create(const view *v, const camera *cam);
void obstacles_free(note_obstacles *freed, draw_list *list); /* fails it if memory ran out */

void obstacles_add_shape(note_obstacles *to, const note *one, note_shape shape, step_range steps);
void obstacles_add_text(note_obstacles *to, box text, segment leader, step_range steps);

/* Picks out those that the next two count. */
void obstacles_select(note_obstacles *from, box region, step_range steps);
/* Each stops counting once it has reached `enough`. */
double cost_of_text(const note_obstacles *among, box text, double enough);
double cost_of_leader(const note_obstacles *among, segment leader, double enough);
