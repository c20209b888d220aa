/* The sheet of every key and mouse gesture. */
#pragma once

#include "ui/ui.h"
#include "view/view.h"

void help_lay_out(ui *controls, box window);
void help_draw(const ui *controls, const view *v, box window);
