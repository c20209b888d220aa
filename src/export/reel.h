/* Which moment each frame of a GIF shows, and for how long. Only the scene decides. */
#pragma once

#include "scene/story.h"

enum { MAX_FRAMES = 10000 };

/* A pause on the first moment, the moving frames, and a pause on the last. */
typedef struct {
    int32_t steps;
    int64_t moving;       /* frames */
    int64_t centiseconds; /* that they last together */
} reel;

reel reel_of(const story *told);
int64_t reel_frames(const reel *timing);
int64_t reel_playhead(const reel *timing, int32_t frame);
int reel_delay(const reel *timing, int32_t frame); /* in centiseconds */
