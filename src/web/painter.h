#pragma once

#include "draw/list.h"

/* Sizes the page's canvas to the list, and paints all of it. False when out of memory. */
bool paint_in_browser(const draw_list *list);
