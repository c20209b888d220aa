/* Poses the fox and the hare as a function of the playhead. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

typedef struct {
    int32_t step;   /* the step being taken, or the chase's last */
    double part;    /* how much of it is done */
    point predator; /* between tile centres */
    point prey;
} moment;

moment moment_of(const tc_chase *chase, const camera *cam, int64_t playhead);
void draw_animals(const view *v, const camera *cam);
