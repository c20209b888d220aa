/* The help sheet for a compact screen or a finger: one column, which scrolls. */
#pragma once

#include "ui/scroll.h"
#include "ui/ui.h"
#include "view/view.h"

bool help_is_list(const ui *controls);
void help_list_lay_out(ui *controls, scroll *pane, language in, box window);
void help_list_draw(const ui *controls, const scroll *pane, const view *v, box window);
