#include "ticks.h"

#include "follow.h"
#include "tile.h"

enum { WORK_PER_TICK = 32 };

static bool is_caught(const chase_state *self) {
    return self->pack.count ? tc_grid_wall(self->pack.occupied, self->prey.at)
                            : same_tile(plan_tile(&self->plan), self->prey.at);
}

static int32_t next_tick(const chase_state *self) {
    return (int32_t)self->record.step_count;
}

static bool is_preys_turn(const chase_state *self) {
    return self->record.prey_moves && next_tick(self) % self->options.prey_pace == 0;
}

static leg_record current_leg(const chase_state *self, int32_t first_step) {
    const plan_leg *leg = &self->plan.leg;
    return (leg_record){leg->from, leg->to, self->plan.aim, first_step, self->planned_at, leg->tie};
}

static inline tc_status record_tick(chase_state *self, step_record step) {
    const int32_t tick = next_tick(self);
    /* Step 0 has already recorded the leg that step 1 follows. */
    if (self->plan.new_leg && tick > 1) {
        if (self->plan.new_plan)
            self->planned_at = tick - 1;
        if (tc_record_leg(&self->record, current_leg(self, tick)) != TC_OK)
            return TC_NO_MEMORY;
    }
    step.sees = self->plan.sees;
    const tc_status status =
        tc_record_step(&self->record, plan_tile(&self->plan), self->prey.at, step);
    if (status == TC_OK && self->options.grid && self->options.grid->costly_count > 0)
        tc_record_extra_cost(&self->record, self->options.grid);
    return status;
}

static tc_status end_as(chase_state *self, tc_outcome outcome) {
    self->outcome = outcome;
    return TC_OK;
}

/* Waits are final once neither the prey nor a plan will change. That tick is not recorded. */
static tc_status end_stuck(chase_state *self, stuck_report stuck) {
    self->wall = stuck.wall;
    return end_as(self, stuck.at_wall ? TC_BLOCKED : TC_UNREACHABLE);
}

/* A tick starts with the predator looking at the prey. */
static tc_status start_tick(chase_state *self, work *budget) {
    if (is_caught(self))
        return end_as(self, TC_CAUGHT);
    if (self->record.prey_moves && next_tick(self) > self->options.max_steps)
        return end_as(self, TC_ESCAPED);
    if (self->options.prey == TC_PREY_LIVE && is_preys_turn(self) && !self->prey.has_live_move)
        return TC_NEEDS_MOVE;
    if (*budget <= 0)
        return TC_UNFINISHED;
    *budget -= WORK_PER_TICK;
    if (next_tick(self) > 1) /* it looked for tick 1 at the start */
        tc_plan_observe(&self->plan, self->prey.at, budget);
    self->stage = TICKS_PLANNING;
    return TC_OK;
}

/* After the predators have stepped or waited, the prey may step. */
static inline tc_status finish_tick(chase_state *self, step_record step, work *budget) {
    const chase_pack *pack = &self->pack;
    if (!is_caught(self) && is_preys_turn(self))
        tc_prey_move(&self->prey, pack->count ? pack->tiles : &self->plan.leg.line.at,
                     pack->count + 1, budget);
    self->stage = TICKS_BETWEEN;
    const tc_status status = pack->count ? tc_pack_record(&self->pack, budget) : TC_OK;
    return status == TC_OK ? record_tick(self, step) : status;
}

/* Once it has a plan it steps or waits. */
static tc_status move_predator(chase_state *self, work *budget) {
    chase_plan *plan = &self->plan;
    const tc_status status = next_tick(self) > 1 ? tc_plan_continue(plan, budget) : TC_OK;
    if (status != TC_OK)
        return status;
    if (self->pack.count) {
        self->step = tc_pack_lead(&self->pack, plan, budget);
        self->stage = TICKS_MOVING_PACK;
        return TC_OK;
    }
    const step_record step = tc_follow_plan(plan, budget);
    if (is_stuck(plan, step) && tc_prey_is_done(&self->prey))
        return end_stuck(self, why_stuck(plan, step));
    return finish_tick(self, step, budget);
}

static tc_status move_pack(chase_state *self, work *budget) {
    const tc_status status = tc_pack_follow(&self->pack, self->prey.at, budget);
    if (status != TC_OK)
        return status;
    if (self->pack.all_stuck && tc_prey_is_done(&self->prey))
        return end_stuck(self, self->pack.stuck);
    return finish_tick(self, self->step, budget);
}

static tc_status scan_moves(chase_state *self, work *budget) {
    const tc_status status = tc_prey_scan_moves(&self->prey, budget);
    if (status == TC_OK) {
        self->record.prey_moves = !tc_prey_is_done(&self->prey);
        self->stage = TICKS_FIRST_PLAN;
    }
    return status;
}

static tc_status make_first_plan(chase_state *self, work *budget) {
    const tc_status status = tc_plan_continue(&self->plan, budget);
    if (status == TC_OK) {
        self->record.legs[0] = current_leg(self, 0);
        self->stage = TICKS_BETWEEN;
    }
    return status;
}

tc_status tc_ticks_start(chase_state *state, tc_tile start, tc_tile prey,
                         const tc_options *options) {
    state->options = *options;
    state->outcome = TC_RUNNING;
    state->prey = tc_prey_start(&state->options, prey);
    tc_plan_init(&state->plan, &state->options, start);
    state->plan.looks = true;
    work budget = UNLIMITED_WORK;
    tc_plan_observe(&state->plan, prey, &budget);
    /* The line to the prey stands in for the first leg until there is a plan. */
    const leg_record leg = {.from = start, .to = prey, .aim = prey, .tie = options->tie};
    const step_record step = {.move = TC_MOVE_START, .sees = state->plan.sees};
    const tc_status status = tc_record_leg(&state->record, leg);
    return status == TC_OK ? tc_record_step(&state->record, start, prey, step) : status;
}

tc_status tc_ticks_play(chase_state *state, work *budget) {
    tc_status status = TC_OK;
    while (status == TC_OK && state->outcome == TC_RUNNING) {
        switch (state->stage) {
        case TICKS_SCANNING_MOVES: status = scan_moves(state, budget); break;
        case TICKS_FIRST_PLAN: status = make_first_plan(state, budget); break;
        case TICKS_BETWEEN: status = start_tick(state, budget); break;
        case TICKS_PLANNING: status = move_predator(state, budget); break;
        case TICKS_MOVING_PACK: status = move_pack(state, budget); break;
        }
    }
    return status;
}
