/* Time is an integer count of ticks, so that every seek to a moment gives the same picture. */
#pragma once

#include <stdint.h>

enum { STEP_TICKS = 1000000 };

static inline int64_t playhead_at(int32_t step) {
    return (int64_t)step * STEP_TICKS;
}

/* The step just taken, or being taken. */
static inline int32_t step_at(int64_t playhead) {
    return (int32_t)((playhead + STEP_TICKS - 1) / STEP_TICKS);
}

/* A search on show takes a step of time for each of its `lead` expansions, before the walk. */
static inline int64_t playhead_after_search(int64_t time, int32_t lead) {
    return time > playhead_at(lead) ? time - playhead_at(lead) : 0;
}
