/* Text and widgets that scroll together. While more lies below, a strip at the bottom says so. */
#pragma once

#include "ui/scroll.h"
#include "ui/ui.h"

box pane_visible(const scroll *pane); /* all but that strip */
/* Brings in the widget that has the keyboard focus, if it is in the pane. */
void pane_reveal_focus(scroll *pane, const ui *controls);
bool pane_strip_has(const scroll *pane, point at);
void pane_turn_page(scroll *pane);

/* Whatever is drawn or added between these two is clipped to the pane. The first returns where its
 * contents start, and the second is told how tall they came out. */
box pane_enter(scroll *pane, ui *controls, box viewport);
void pane_leave(scroll *pane, ui *controls, double height, language in);
