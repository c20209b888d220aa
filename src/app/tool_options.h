/* The row above the board while the Wall tool or the Pack tool is in hand. */
#pragma once

#include "app/tool.h"

/* Takes its row from the top of `stage`, if the tool in hand has one. */
void tool_options_lay_out(ui *controls, const tool *hand, const editor *ed, box *stage);
