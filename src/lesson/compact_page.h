/* A page on a phone. The board, the header and the footer hold still, and the rest scrolls. */
#pragma once

#include "lesson/course.h"

/* Returns where the tiles are. */
camera draw_compact_page(course *c, const page_painter *with, const view *v, box window);
