/* What the window draws over the board and no picture has: the frame, and the handles of a note. */
#pragma once

#include "app/picture_preview.h"
#include "app/prompt.h"
#include "app/tool.h"
#include "view/symbols.h"

void draw_frame(const ui *controls, const view *v, const camera *cam, const picture_preview *saved,
                bool has_handles);
/* The note that is being drawn, or else the handles of the selected one. */
void draw_note_in_hand(const view *v, const camera *cam, const tool *hand, const editor *ed);
/* The board without the text that the field stands in for. */
symbol_set draw_board_for_typing(const view *v, const camera *cam, const prompt *typing);
