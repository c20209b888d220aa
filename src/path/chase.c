/* The public calls of a chase. Its rules are in ticks.c. */
#include "options.h"
#include "ticks.h"
#include "tile.h"

#include <stdlib.h>

struct tc_chase {
    chase_state state;
    tc_result result;
    bool has_advanced;
    tc_status error; /* TC_OK until one occurs */
};

static tc_status check_arguments(tc_tile start, tc_tile prey, const tc_options *options) {
    if (!tc_options_valid(options) || !tc_can_stand(options, start) || !tc_can_stand(options, prey))
        return TC_BAD_ARGUMENT;
    return steps_between(start, prey) > TC_MAX_STEPS ? TC_TOO_LONG : TC_OK;
}

tc_status tc_chase_begin(tc_tile start, tc_tile prey, const tc_options *options, tc_chase **chase) {
    if (!chase)
        return TC_BAD_ARGUMENT;
    *chase = NULL;
    const tc_options chosen = options ? *options : tc_defaults();
    const tc_status status = check_arguments(start, prey, &chosen);
    if (status != TC_OK)
        return status;
    tc_chase *made = calloc(1, sizeof *made);
    if (!made || tc_ticks_start(&made->state, start, prey, &chosen) != TC_OK) {
        tc_chase_free(made);
        return TC_NO_MEMORY;
    }
    made->result.outcome = TC_RUNNING;
    *chase = made;
    return TC_OK;
}

tc_status tc_chase_add_pack(tc_chase *chase, const tc_tile *starts, size_t count) {
    if (!chase || chase->has_advanced || chase->state.pack.count > 0 || count > TC_MAX_PACK)
        return TC_BAD_ARGUMENT;
    if (count == 0)
        return TC_OK;
    if (!starts || !chase->state.options.grid)
        return TC_BAD_ARGUMENT;
    return tc_pack_start(&chase->state.pack, &chase->state.plan, starts, count);
}

/* The outcome is shown only once the search's memory is freed. */
static tc_status finish(tc_chase *chase, work *budget) {
    if (!tc_plan_release(&chase->state.plan, budget) ||
        !tc_pack_release_plans(&chase->state.pack, budget))
        return TC_UNFINISHED;
    chase->result.outcome = chase->state.outcome;
    chase->result.wall = chase->state.wall;
    return TC_OK;
}

static tc_status advance(tc_chase *chase, work budget) {
    chase->has_advanced = true;
    const tc_status status = tc_ticks_play(&chase->state, &budget);
    tc_record_measures(&chase->state.record, &chase->result);
    if (status == TC_OK)
        return finish(chase, &budget);
    if (status != TC_UNFINISHED && status != TC_NEEDS_MOVE)
        chase->error = status;
    return status;
}

tc_status tc_chase_advance(tc_chase *chase, size_t budget) {
    if (!chase)
        return TC_BAD_ARGUMENT;
    return chase->error == TC_OK ? advance(chase, work_for(budget)) : chase->error;
}

tc_status tc_chase_run(tc_tile start, tc_tile prey, const tc_options *options, tc_chase **chase) {
    tc_status status = tc_chase_begin(start, prey, options, chase);
    if (status != TC_OK)
        return status;
    const bool is_live = (*chase)->state.options.prey == TC_PREY_LIVE;
    status = is_live ? TC_BAD_ARGUMENT : advance(*chase, UNLIMITED_WORK);
    if (status != TC_OK) {
        tc_chase_free(*chase);
        *chase = NULL;
    }
    return status;
}

tc_status tc_chase_give_move(tc_chase *chase, tc_direction move) {
    if (!chase || (unsigned)move > TC_PAUSE || chase->state.options.prey != TC_PREY_LIVE ||
        chase->state.outcome != TC_RUNNING || chase->state.prey.has_live_move)
        return TC_BAD_ARGUMENT;
    chase->state.prey.live_move = move;
    chase->state.prey.has_live_move = true;
    return TC_OK;
}

static bool destroy(tc_chase *chase, work budget) {
    if (chase && !(tc_plan_release(&chase->state.plan, &budget) &&
                   tc_pack_release(&chase->state.pack, &budget) &&
                   tc_record_release(&chase->state.record, &budget)))
        return false;
    free(chase);
    return true;
}

bool tc_chase_release(tc_chase *chase, size_t budget) {
    return destroy(chase, work_for(budget));
}

void tc_chase_free(tc_chase *chase) {
    destroy(chase, UNLIMITED_WORK);
}

const tc_result *tc_chase_result(const tc_chase *chase) {
    return &chase->result;
}

const tc_tile *tc_chase_path(const tc_chase *chase) {
    return chase->state.record.path;
}

tc_tile tc_chase_prey(const tc_chase *chase, int32_t step) {
    return tc_record_prey(&chase->state.record, step);
}

tc_reason tc_chase_reason(const tc_chase *chase, int32_t step) {
    return tc_record_reason(&chase->state.record, step);
}

double tc_chase_cost(const tc_chase *chase) {
    return tc_record_cost(&chase->state.record);
}

size_t tc_chase_pack_size(const tc_chase *chase) {
    return chase->state.pack.count;
}

tc_tile tc_chase_predator(const tc_chase *chase, size_t number, int32_t step) {
    const chase_state *state = &chase->state;
    number = number < state->pack.count ? number : state->pack.count;
    step = tc_record_nearest_step(&state->record, step);
    return number == 0 ? state->record.path[step] : tc_pack_tile(&state->pack, number, step);
}

int32_t tc_chase_catcher(const tc_chase *chase) {
    const chase_state *state = &chase->state;
    if (chase->result.outcome != TC_CAUGHT)
        return -1;
    return state->pack.count > 0 ? tc_pack_number_on(&state->pack, state->prey.at) : 0;
}

size_t tc_chase_explored(const tc_chase *chase) {
    const chase_pack *pack = &chase->state.pack;
    const chase_plan *plan = pack->observed ? &pack->plans[pack->moved] : &chase->state.plan;
    return tc_planner_explored(&plan->planner);
}
