/* What can be clicked in the inspector, and the card that explains what is hovered. */
#pragma once

#include "ui/ui.h"
#include "view/inspector.h"

void inspector_add_controls(ui *controls, const view *v, const inspector *parts);
void draw_hover_card(const ui *controls, const view *v, const inspector_hover *hover, box panel);
