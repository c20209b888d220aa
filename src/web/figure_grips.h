/* The places where a reader can take hold of a figure's animals. */
#pragma once

#include "web/live_figure.h"

/* The two tiles that the chase starts from, and each animal while it is away from both. */
typedef enum { GRIP_FOX, GRIP_HARE, GRIP_START, GRIP_END, GRIP_COUNT } grip;

/* As parts of the picture's width and height; empty if it is not there to hold. */
box grip_area(live_figure *figure, grip which);
sentence grip_label(const live_figure *figure, grip which); /* empty if no key moves it */
void grip_drag(live_figure *figure, grip which, point part);
void grip_nudge(live_figure *figure, grip which, tc_tile by);
