/* The numbers of columns and rows, above the board and to its left. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

enum { COORD_HEIGHT = 22 };

double row_coords_width(const view *v);
void draw_coords(const view *v, const camera *cam);
