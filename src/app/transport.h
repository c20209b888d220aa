/* The row of play buttons, with the timeline and the speed. */
#pragma once

#include "app/player.h"
#include "ui/ui.h"
#include "view/view.h"

typedef struct {
    box timeline, counter;
} transport;

transport transport_lay_out(ui *controls, const view *v, const player *clock, box row);
void transport_draw(const transport *parts, const view *v, const player *clock);
