/* A button above the board for each rule that is not the default. Pressing it resets the rule. */
#pragma once

#include "app/tool.h"

/* Takes the rows that they need off the top of `stage`. The pack and the frame have one too, unless
 * their own tool is in hand. */
void rule_chips_lay_out(ui *controls, const scene *shown, tool_mode in_hand, box *stage);
