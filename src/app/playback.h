/* The chase on show: its simulation, the plan and the search at the playhead, and the player. */
#pragma once

#include "app/player.h"
#include "simulation/plan_cache.h"
#include "simulation/search_replay.h"

/* A zeroed one is ready for playback_invalidate. */
typedef struct {
    simulation *sim;
    plan_cache plans;
    search_replay search;
    bool shows_search;
    garbage garbage;
    player player;
    bool stale;   /* the scene has changed since `sim` was made */
    bool live;    /* the user gives the prey's moves */
    bool stopped; /* by the user, or by a failure */
} playback;

void playback_free(playback *play);
/* Costs nothing, so that a burst of edits starts only one new chase, at playback_refresh. */
void playback_invalidate(playback *play, bool live);
tc_status playback_refresh(playback *play, const chase_settings *rules);
void playback_adopt(playback *play, simulation *started); /* in place of a refresh */
void playback_show_search(playback *play, bool shown);

bool playback_has_work(const playback *play, bool with_plan); /* even if it is stopped */
tc_status playback_work(playback *play, bool with_plan);      /* one slice */
void playback_stop(playback *play);
void playback_resume(playback *play);
