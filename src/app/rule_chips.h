/* A button above the board for each rule that is not the default. Pressing it resets the rule. */
#pragma once

#include "scene/scene.h"
#include "ui/ui.h"
#include "view/view.h"

/* Takes the rows that they need off the top of `stage`. `with_frame` adds one that removes the
 * frame, if there is one. */
void rule_chips_lay_out(ui *controls, const scene *shown, bool with_frame, box *stage);
