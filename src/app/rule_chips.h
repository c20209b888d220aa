/* A button above the board for each rule that is not the default. Pressing it resets the rule. */
#pragma once

#include "scene/scene.h"
#include "ui/ui.h"
#include "view/view.h"

/* Takes the rows that they need off the top of `stage`. */
void rule_chips_lay_out(ui *controls, const scene *shown, box *stage);
