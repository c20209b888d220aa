/* Where each predator has been, and where it is going. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

void draw_tiles_ahead(const view *v, const camera *cam);
void draw_trail(const view *v, const camera *cam);
void draw_rival_ahead(const view *v, const camera *cam);
void draw_rival_trail(const view *v, const camera *cam);
void draw_step_numbers(const view *v, const camera *cam);

void draw_prey_trail(const view *v, const camera *cam);
