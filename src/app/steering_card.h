/* Tells the hare's player how to start, and counts down to the fox's first step. */
#pragma once

#include "app/steering.h"
#include "ui/ui.h"
#include "view/camera.h"
#include "view/view.h"

void steering_card_draw(const steering *hands, const ui *controls, const view *v, const camera *cam,
                        box stage);
