/* Where each predator has been, and where it is going. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

/* A tile lights up as the predator crosses into it, half way through the step. */
int32_t steps_walked(const view *v, const camera *cam, const tc_chase *chase);

void draw_tiles_ahead(const view *v, const camera *cam);
void draw_trail(const view *v, const camera *cam);
void draw_rival_ahead(const view *v, const camera *cam);
void draw_rival_trail(const view *v, const camera *cam);
void draw_step_numbers(const view *v, const camera *cam);

void draw_prey_trail(const view *v, const camera *cam);
