/* The canvas that is being painted, in its own pixels: see assets/web/canvas.js. */
#pragma once

#include "draw/list.h"
#include "web/linkage.h"

void IMPORTED(canvas_begin)(int width, int height);
void IMPORTED(canvas_clip)(double x, double y, double width, double height);

/* These add to a path, which one of the two after them paints and ends. */
void IMPORTED(canvas_move)(double x, double y);
void IMPORTED(canvas_line)(double x, double y);
void IMPORTED(canvas_curve)(double x1, double y1, double x2, double y2, double x, double y);
void IMPORTED(canvas_close)(void);
void IMPORTED(canvas_box)(double x, double y, double width, double height, double radius);
void IMPORTED(canvas_paint)(color fill, color stroke, double width, double dash);
/* Fills it with a lattice of rounded squares, one of which has its corner at x, y. */
void IMPORTED(canvas_paint_tiles)(double x, double y, int pitch, double side, double radius,
                                  color fill);

/* Stretches cols × rows RGBA pixels over a box, with no smoothing. */
void IMPORTED(canvas_pixels)(const uint8_t *rgba, int cols, int rows, double x, double y,
                             double width, double height);
void IMPORTED(canvas_text)(const char *text, double left, double baseline, double size, bool bold,
                           bool mono, color ink);

/* In ems. */
double IMPORTED(character_width)(uint32_t character, bool bold, bool mono);
double IMPORTED(line_width)(const char *text, bool bold, bool mono);
bool IMPORTED(starts_right_to_left)(const char *text);
