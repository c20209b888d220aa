/* The row of play buttons, with the timeline and the speed. */
#pragma once

#include "app/folded.h"
#include "app/player.h"
#include "ui/ui.h"
#include "view/view.h"

typedef struct {
    box timeline, counter;
} transport;

/* In a short row the speed is folded, and the timeline stands in for First and Last. */
transport transport_lay_out(ui *controls, const view *v, const player *clock, box row,
                            folded_buttons *folded);
void transport_draw(const transport *parts, const view *v, const player *clock);
