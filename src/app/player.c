#include "app/player.h"

#include <stdlib.h>

enum { GLIDE_MS = 110, TICKS_PER_SPEED_MS = STEP_TICKS / THOUSAND / THOUSAND };

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int32_t step_wanted(const player *clock) {
    return clock->playing ? step_at(clock->playhead) : clock->goal;
}

int64_t player_playhead(const player *clock) {
    return least(clock->playhead, playhead_at(clock->steps));
}

int32_t player_step(const player *clock) {
    return (int32_t)least(step_wanted(clock), clock->steps);
}

bool player_at_end(const player *clock) {
    return clock->complete && player_step(clock) == clock->steps;
}

bool player_moving(const player *clock) {
    return clock->playing || clock->playhead != playhead_at(clock->goal);
}

void player_jump(player *clock, int32_t step) {
    clock->follows_end = step == STEP_LAST && !clock->complete;
    clock->goal =
        step == STEP_LAST || (clock->complete && step > clock->steps) ? clock->steps : step;
    clock->playhead = playhead_at(clock->goal);
    clock->playing = false;
}

void player_restart(player *clock) {
    if (player_at_end(clock) && clock->steps > 0 && !clock->playing)
        clock->follows_end = true;
    clock->steps = 0;
    clock->complete = false;
}

void player_set_length(player *clock, int32_t steps, bool complete) {
    clock->steps = steps;
    clock->complete = complete;
    if (clock->follows_end ||
        (complete && (step_wanted(clock) > steps || clock->playhead > playhead_at(steps))))
        player_jump(clock, STEP_LAST);
}

/* A held key outruns the glide, so the playhead is never left more than a step behind. */
static void glide_to(player *clock, int32_t step) {
    const int64_t behind = player_playhead(clock) - playhead_at(step);
    clock->playhead = llabs(behind) <= STEP_TICKS ? player_playhead(clock)
                                                  : playhead_at(behind < 0 ? step - 1 : step + 1);
    clock->playing = clock->follows_end = false;
    clock->goal = step;
}

void player_step_by(player *clock, int32_t steps) {
    const int32_t step = player_step(clock) + steps;
    glide_to(clock, step < 0 ? 0 : (int32_t)least(step, clock->steps));
}

void player_pause(player *clock) {
    glide_to(clock, player_step(clock));
}

void player_play(player *clock) {
    clock->playhead = player_at_end(clock) && !clock->playing ? 0 : player_playhead(clock);
    clock->playing = true;
    clock->follows_end = false;
}

static int64_t playhead_after(const player *clock, int64_t milliseconds, int32_t speed) {
    return clock->playhead + milliseconds * speed * TICKS_PER_SPEED_MS;
}

int32_t player_step_after(const player *clock, int64_t milliseconds, int32_t speed) {
    return step_at(playhead_after(clock, milliseconds, speed));
}

void player_advance(player *clock, int64_t milliseconds, int32_t speed) {
    const int64_t end = playhead_at(clock->steps);
    if (!clock->playing) {
        const int64_t left = playhead_at(clock->goal) - clock->playhead;
        const int64_t reach = milliseconds * STEP_TICKS / GLIDE_MS;
        clock->playhead += llabs(left) <= reach ? left : left < 0 ? -reach : reach;
        return;
    }
    if (clock->playhead < end)
        clock->playhead = least(playhead_after(clock, milliseconds, speed), end);
    if (clock->complete && clock->playhead >= end)
        player_jump(clock, STEP_LAST);
}
