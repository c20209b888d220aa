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
