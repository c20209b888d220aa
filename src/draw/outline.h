/* Shapes written as SVG path text (M, L, C and Z, whole numbers), drawn at any pose. */
#pragma once

#include "draw/list.h"

/* Where a shape's origin and its two unit axes land. */
typedef struct {
    point origin, x, y;
} pose;

pose pose_at(point origin, double unit);
pose pose_moved(pose base, double x, double y);
pose pose_turned(pose base, double radians); /* clockwise */
pose pose_scaled(pose base, double x, double y);
point pose_point(pose base, double x, double y);

/* The stroke's width is in the shape's own units. */
void draw_outline(draw_list *list, pose at, const char *outline, paint how);
void draw_dot(draw_list *list, pose at, double x, double y, double radius, color fill);
