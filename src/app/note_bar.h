/* The row above the board while the Note tool is on: what a drag draws, and the selected note. */
#pragma once

#include "app/tool.h"

/* Takes the row off `stage`, and returns the place of its first words, which may be empty. */
box note_bar_lay_out(ui *controls, const tool *hand, const editor *ed, box *stage);
void note_bar_draw(const view *v, box lead);
