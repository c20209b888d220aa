/* Content that may be taller than the box it is seen through. */
#pragma once

#include "draw/style.h"

enum { SCROLL_BAR_WIDTH = 12 };

typedef struct {
    box viewport; /* its right edge holds the bar */
    double content_height;
    double offset;
} scroll;

void scroll_fit(scroll *pane, box viewport, double content_height);
bool scroll_is_needed(const scroll *pane);
void scroll_by(scroll *pane, double distance);
void scroll_reveal(scroll *pane, box area); /* as it lies on screen now */
bool scroll_bar_has(const scroll *pane, point at);
void scroll_drag_bar(scroll *pane, point at);
void scroll_draw_bar(const scroll *pane, draw_list *list, const control_colors *colors);
