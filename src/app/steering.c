#include "app/steering.h"

#include "app/actions.h"
#include "scene/moves.h"

/* A stall must not play many moves for the player, nor a high speed hold up the window. */
enum { LONGEST_LAPSE_MS = 100, MOST_SLICES_A_TICK = 16 };

static void forget_route(steering *hands) {
    hands->searching = false;
    hands->route = (tc_route){0};
    hands->leg = (tc_stepper){0};
}

void steering_arrow(steering *hands, uint32_t code, bool down) {
    const unsigned bit = 1U << (code - CODE_LEFT);
    hands->held = down ? hands->held | bit : hands->held & ~bit;
    if (down) {
        hands->tapped |= bit;
        forget_route(hands);
    }
}

static tc_tile hare_tile(const simulation *live) {
    return tc_chase_prey(live->chase, live->steps);
}

void steering_click(steering *hands, const simulation *live, tc_tile tile) {
    forget_route(hands);
    hands->searching =
        (hands->search || tc_search_create(live->rules.grid, &hands->search) == TC_OK) &&
        tc_search_begin(hands->search, hare_tile(live), tile, TC_JPS,
                        (tc_corners)live->rules.corners) == TC_OK;
}

bool steering_work(steering *hands) {
    if (!hands->searching)
        return false;
    hands->searching =
        tc_search_advance(hands->search, WORK_BUDGET, &hands->route) == TC_UNFINISHED;
    return true;
}

/* A diagonal into a wall slides along it. */
static tc_tile by_arrows(const chase_settings *board, tc_tile from, unsigned arrows) {
    tc_tile to = from;
    for (uint32_t code = CODE_LEFT; code <= CODE_DOWN; code++)
        if (arrows >> (code - CODE_LEFT) & 1)
            to = (tc_tile){to.col + arrow_direction(code).col, to.row + arrow_direction(code).row};
    const tc_tile tries[] = {to, {to.col, from.row}, {from.col, to.row}};
    for (int i = 0; i < COUNT(tries); i++)
        if (tc_can_step(board->grid, from, tries[i], (tc_corners)board->corners))
            return tries[i];
    return from;
}

static tc_direction next_move(steering *hands, const simulation *live) {
    const tc_tile from = hare_tile(live);
    if (hands->leg.steps_left == 0 && hands->route.count > 1) {
        hands->route.count--;
        hands->leg = tc_stepper_start(from, *++hands->route.turns, TC_TIE_SYMMETRIC);
    }
    const tc_tile to = tc_stepper_next(&hands->leg)
                           ? hands->leg.at
                           : by_arrows(&live->rules, from, hands->held | hands->tapped);
    hands->tapped = 0;
    return move_toward((tc_tile){to.col - from.col, to.row - from.row});
}

bool steering_advance(steering *hands, editor *ed, int64_t milliseconds) {
    playback *play = &ed->playback;
    if (!play->player.playing || play->stale)
        return !play->stale;
    const int64_t lapse = milliseconds < LONGEST_LAPSE_MS ? milliseconds : LONGEST_LAPSE_MS;
    const int32_t speed = ed->document.scene.figure.speed;
    const int32_t needed = player_step_after(&play->player, lapse, speed);
    const tc_result *run = tc_chase_result(play->sim->chase);
    for (int i = 0; i < MOST_SLICES_A_TICK && run->outcome == TC_RUNNING && run->steps < needed &&
                    !hands->searching;
         i++) {
        if (play->sim->status == TC_NEEDS_MOVE)
            editor_add_move(ed, next_move(hands, play->sim));
        editor_work(ed);
    }
    player_advance(&play->player, lapse, speed);
    if (run->outcome == TC_RUNNING || player_playhead(&play->player) < playhead_at(run->steps))
        return true;
    player_jump(&play->player, run->steps);
    return false;
}
