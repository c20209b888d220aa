/* A straight line with two ends. */
#pragma once

#include "draw/geometry.h"

typedef struct {
    point from, to;
} segment;

double segment_length(segment line);
box segment_bounds(segment line);
double segment_distance(segment line, point at);
bool segments_cross(segment a, segment b);
bool segment_meets(segment line, box area);
/* Cuts it down to the part inside `area`. False, with nothing changed, if there is none. */
bool segment_clip(segment *line, box area);
