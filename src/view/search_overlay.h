/* Marks on the board for what the predator knows at the step on show. */
#pragma once

#include "view/camera.h"
#include "view/decision.h"

void draw_explored(const view *v, const camera *cam);
void draw_jump_points(const view *v, const camera *cam);
void draw_aim(const view *v, const camera *cam);
void draw_blocking_wall(const view *v, const camera *cam);
void draw_sight_line(const view *v, const camera *cam);

/* Whether the step has an aim apart from its prey, and a sight line apart from its true line. */
bool aims_ahead(const view *v, const decision *made);
bool has_sight_line(const view *v, const decision *made);
