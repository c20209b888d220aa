/* The playhead, and how it moves with the clock. Only these functions change it.
 *
 * While a chase is being worked out, the player may be waiting for a step that is not known yet.
 * It then shows the latest that is. */
#pragma once

#include "scene/scene.h"
#include "simulation/playhead.h"

typedef struct {
    int64_t playhead;
    int32_t goal; /* while paused: the step that the playhead rests on or glides to */
    bool playing;
    bool follows_end;
    int32_t steps; /* that are known */
    bool complete; /* there will be no more */
} player;

/* The chase is being worked out afresh. A player at the old one's end goes to the new one's. */
void player_restart(player *clock);
void player_set_length(player *clock, int32_t steps, bool complete);

void player_jump(player *clock, int32_t step); /* which may be STEP_LAST */
void player_step_by(player *clock, int32_t steps);
void player_play(player *clock); /* from the start, if it is at the end */
void player_pause(player *clock);
/* `speed` is in thousandths of a step a second. */
void player_advance(player *clock, int64_t milliseconds, int32_t speed);
/* The step that playing on for that long would need. */
int32_t player_step_after(const player *clock, int64_t milliseconds, int32_t speed);

int64_t player_playhead(const player *clock);
int32_t player_step(const player *clock); /* where it is, or is about to be */
bool player_at_end(const player *clock);
bool player_moving(const player *clock);
