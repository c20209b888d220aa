#include "app/player.h"

#include <stdlib.h>

enum { GLIDE_MS = 110, TICKS_PER_SPEED_MS = STEP_TICKS / THOUSAND / THOUSAND };

void player_jump(player *clock, int32_t step) {
    *clock = (player){.playhead = playhead_at(step), .goal = step};
}

/* A held key outruns the glide, so the playhead is never left more than a step behind. */
void player_glide(player *clock, int32_t step) {
    const int64_t behind = clock->playhead - playhead_at(step);
    if (llabs(behind) > STEP_TICKS)
        clock->playhead = playhead_at(behind < 0 ? step - 1 : step + 1);
    clock->playing = false;
    clock->goal = step;
}

int32_t player_step(const player *clock) {
    return clock->playing ? step_at(clock->playhead) : clock->goal;
}

bool player_moving(const player *clock) {
    return clock->playing || clock->playhead != playhead_at(clock->goal);
}

void player_advance(player *clock, int64_t milliseconds, int32_t speed, int32_t last_step) {
    if (clock->playing) {
        clock->playhead += milliseconds * speed * TICKS_PER_SPEED_MS;
        if (clock->playhead >= playhead_at(last_step))
            player_jump(clock, last_step);
        return;
    }
    const int64_t left = playhead_at(clock->goal) - clock->playhead;
    const int64_t reach = milliseconds * STEP_TICKS / GLIDE_MS;
    clock->playhead += llabs(left) <= reach ? left : left < 0 ? -reach : reach;
}
