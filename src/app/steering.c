#include "app/steering.h"

#include "app/edit.h"
#include "scene/moves.h"

enum { LONGEST_LAPSE_MS = 100 }; /* a stall must not play many moves for the player */

/* The last move is always a stand-in, some step that the hare could take from `at`, so that the
 * chase does not end for want of one. It is replaced before it is played. */
static bool add_stand_in(app *a, tc_tile at) {
    scene *played = &a->sim.scene;
    char move = TC_PAUSE;
    for (uint32_t code = CODE_LEFT; code <= CODE_DOWN; code++) {
        const tc_tile step = arrow_direction(code);
        if (!tc_grid_wall(played->chase.grid, (tc_tile){at.col + step.col, at.row + step.row}))
            move = (char)move_toward(step);
    }
    buffer_add(&played->chase.moves, &move, 1);
    return !played->chase.moves.failed && edit_preview(a, played);
}

void steering_begin(app *a) {
    a->sim.scene.chase.prey = TC_PREY_MOVES;
    buffer_clear(&a->sim.scene.chase.moves);
    a->steering = (steering){0};
    a->wall_tool = false;
    a->gesture = add_stand_in(a, a->sim.scene.chase.end) ? GESTURE_STEER : GESTURE_NONE;
    player_jump(&a->player, 0);
}

void steering_arrow(app *a, uint32_t code, bool down) {
    const unsigned bit = 1U << (code - CODE_LEFT);
    steering *hands = &a->steering;
    hands->held = down ? hands->held | bit : hands->held & ~bit;
    if (down) {
        hands->tapped |= bit;
        hands->has_target = false;
        a->player.playing = true;
    }
}

void steering_click(app *a, tc_tile tile) {
    a->steering.target = tile;
    a->steering.has_target = true;
    a->player.playing = true;
}

static tc_tile toward_target(const scene *board, tc_tile from, tc_tile target) {
    tc_search *search;
    tc_route route;
    tc_stepper line = {.at = from};
    if (tc_search_create(board->chase.grid, &search) == TC_OK &&
        tc_search_route(search, from, target, TC_JPS, (tc_corners)board->chase.corners, &route) ==
            TC_OK &&
        route.count > 1)
        line = tc_stepper_start(from, route.turns[1], TC_TIE_SYMMETRIC);
    tc_search_free(search);
    tc_stepper_next(&line);
    return line.at;
}

/* A diagonal into a wall slides along it. */
static tc_tile by_arrows(const scene *board, tc_tile from, unsigned arrows) {
    tc_tile to = from;
    for (uint32_t code = CODE_LEFT; code <= CODE_DOWN; code++)
        if (arrows >> (code - CODE_LEFT) & 1)
            to = (tc_tile){to.col + arrow_direction(code).col, to.row + arrow_direction(code).row};
    const tc_tile tries[] = {to, {to.col, from.row}, {from.col, to.row}};
    for (int i = 0; i < COUNT(tries); i++)
        if (tc_can_step(board->chase.grid, from, tries[i], (tc_corners)board->chase.corners))
            return tries[i];
    return from;
}

static bool decide_move(app *a, int32_t tick) {
    scene *played = &a->sim.scene;
    steering *hands = &a->steering;
    const tc_tile from = tc_chase_prey(a->sim.chase, tick - 1);
    const tc_tile to = hands->has_target ? toward_target(played, from, hands->target)
                                         : by_arrows(played, from, hands->held | hands->tapped);
    hands->tapped = 0;
    played->chase.moves.bytes[played->chase.moves.size - 1] =
        (char)move_toward((tc_tile){to.col - from.col, to.row - from.row});
    return add_stand_in(a, to);
}

void steering_advance(app *a, int64_t milliseconds) {
    if (!a->player.playing)
        return;
    const scene *played = &a->sim.scene;
    player ahead = a->player;
    player_advance(&ahead, milliseconds < LONGEST_LAPSE_MS ? milliseconds : LONGEST_LAPSE_MS,
                   played->figure.speed, TC_MAX_STEPS);
    int32_t end = tc_chase_result(a->sim.chase)->steps;
    for (int64_t tick;
         (tick = (int64_t)played->chase.moves.size * played->chase.prey_pace) <= end &&
         tick <= step_at(ahead.playhead);) {
        if (!decide_move(a, (int32_t)tick)) {
            steering_finish(a);
            return;
        }
        end = tc_chase_result(a->sim.chase)->steps;
    }
    a->player = ahead;
    if (ahead.playhead >= playhead_at(end)) {
        player_jump(&a->player, end);
        steering_finish(a);
    }
}

/* A run in which the hare never had a turn leaves the scene as it was. */
void steering_finish(app *a) {
    buffer *moves = &a->sim.scene.chase.moves;
    a->gesture = GESTURE_NONE;
    player_jump(&a->player, player_step(&a->player));
    if (moves->size <= 1) {
        edit_revert(a);
        return;
    }
    moves->size--;
    if (edit_preview(a, &a->sim.scene))
        edit_commit(a);
}
