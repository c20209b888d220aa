/* Marks on the board for what the predator knows at the step on show. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

void draw_explored(const view *v, const camera *cam);
/* The line of sight, the point it aims for, and the wall that stopped it. */
void draw_search_overlay(const view *v, const camera *cam);
