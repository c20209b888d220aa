#include "record.h"

#include "room.h"
#include "tile.h"

#include <math.h>
#include <stdlib.h>

static bool append_tile(tc_tile **tiles, size_t count, size_t *room, tc_tile tile) {
    tc_tile *grown = with_room(*tiles, sizeof tile, count, room);
    if (grown) {
        grown[count] = tile;
        *tiles = grown;
    }
    return grown != NULL;
}

tc_status tc_record_step(tc_chase *chase, tc_tile at, tc_tile prey, step_record step) {
    const size_t count = chase->step_count;
    if (count > TC_MAX_STEPS)
        return TC_TOO_LONG;
    step_record *steps = with_room(chase->steps, sizeof step, count, &chase->step_room);
    if (!steps)
        return TC_NO_MEMORY;
    chase->steps = steps;
    steps[count] = step;
    if (!append_tile(&chase->path, count, &chase->path_room, at) ||
        !append_tile(&chase->prey, chase->prey_moves ? count : 0, &chase->prey_room, prey))
        return TC_NO_MEMORY;
    chase->result.steps = (int32_t)chase->step_count++;
    return TC_OK;
}

tc_status tc_record_leg(tc_chase *chase, leg_record leg) {
    leg_record *legs = with_room(chase->legs, sizeof leg, chase->leg_count, &chase->leg_room);
    if (!legs)
        return TC_NO_MEMORY;
    chase->legs = legs;
    legs[chase->leg_count++] = leg;
    return TC_OK;
}

/* Counts and cross products stay integers, so each measure is rounded only at the end. */
void tc_record_measures(tc_chase *chase) {
    const tc_tile *path = chase->path;
    const tc_tile line = tile_minus(chase->prey[0], path[0]);
    int32_t straights = 0;
    int32_t diagonals = 0;
    int64_t widest = 0;
    for (size_t i = 1; i < chase->step_count; i++) {
        if (is_diagonal(path[i - 1], path[i]))
            diagonals++;
        else if (!same_tile(path[i - 1], path[i]))
            straights++;
        const tc_tile offset = tile_minus(path[i], path[0]);
        const int64_t area = llabs((int64_t)offset.col * line.row - (int64_t)offset.row * line.col);
        widest = area > widest ? area : widest;
    }
    chase->result.walked = straights + diagonals * sqrt(2);
    chase->result.deviation = widest ? (double)widest / hypot(line.col, line.row) : 0;
}

void tc_chase_free(tc_chase *chase) {
    if (!chase)
        return;
    free(chase->path);
    free(chase->steps);
    free(chase->legs);
    free(chase->prey);
    free(chase);
}

const tc_result *tc_chase_result(const tc_chase *chase) {
    return &chase->result;
}

const tc_tile *tc_chase_path(const tc_chase *chase) {
    return chase->path;
}

static int32_t nearest_step(const tc_chase *chase, int32_t step) {
    if (step < 0)
        return 0;
    return step < chase->result.steps ? step : chase->result.steps;
}

tc_tile tc_chase_prey(const tc_chase *chase, int32_t step) {
    return chase->prey[chase->prey_moves ? nearest_step(chase, step) : 0];
}

static const leg_record *leg_of(const tc_chase *chase, int32_t step) {
    size_t low = 0;
    size_t high = chase->leg_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (chase->legs[middle].first_step <= step)
            low = middle;
        else
            high = middle;
    }
    return &chase->legs[low];
}

tc_reason tc_chase_reason(const tc_chase *chase, int32_t step) {
    step = nearest_step(chase, step);
    const step_record *record = &chase->steps[step];
    const leg_record *leg = leg_of(chase, step);
    const tc_stepper line = tc_stepper_start(leg->from, leg->to, TC_TIE_STEP);
    const tc_tile at = chase->path[step];
    tc_reason why = {
        .move = (tc_move)record->move, .from = leg->from, .to = leg->to, .tie = leg->tie};
    why.sees = record->sees;
    why.aim = leg->aim;
    why.planned_at = leg->planned_at;
    why.dx = line.dx;
    why.dy = line.dy;
    why.diagonal = step > 0 && is_diagonal(chase->path[step - 1], at);
    why.rejected = at;
    if (why.move == TC_MOVE_START) {
        why.before = why.tested = why.after = line.error;
    } else if (why.move == TC_MOVE_BLOCKED) {
        why.rejected = tile_plus(at, direction_offset((tc_direction)record->wall));
    } else if (why.move == TC_MOVE_LINE || why.move == TC_MOVE_FLOAT) {
        why.tested = record->tested;
        why.before = why.tested - 2 * line.dy;
        why.after = why.tested - (why.diagonal ? 2 * line.dx : 0);
        why.rejected = why.diagonal ? tile_minus(at, line.aside) : tile_plus(at, line.aside);
        why.rounded = record->rounded;
        why.slipped = record->slipped;
    }
    return why;
}
