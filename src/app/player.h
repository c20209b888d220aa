/* The playhead, and how it moves with the clock. */
#pragma once

#include "view/view.h"

typedef struct {
    int64_t playhead;
    bool playing;
    int32_t goal; /* while paused: the step that the playhead rests on or glides to */
} player;

void player_jump(player *clock, int32_t step);
void player_glide(player *clock, int32_t step);
int32_t player_step(const player *clock); /* where it is, or is about to be */
bool player_moving(const player *clock);
/* `speed` is in thousandths of a step a second. */
void player_advance(player *clock, int64_t milliseconds, int32_t speed, int32_t last_step);
