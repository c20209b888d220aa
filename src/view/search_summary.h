/* What the inspector says while a search is under way. */
#pragma once

#include "view/view.h"

void draw_search_summary(const view *v, box panel);
