/* Runs a whole chase and records it. */
#include "options.h"
#include "record.h"
#include "steps.h"
#include "tile.h"

#include <stdlib.h>

static step_record take_step(tc_method method, tc_stepper *line, float *e, tc_tile prey) {
    const tc_tile before = line->at;
    step_record step = {.tested = (int32_t)(line->error + 2 * line->dy)};
    if (method == TC_BASIC) {
        step.move = TC_MOVE_BASIC;
        line->at = tc_basic_step(before, prey);
    } else if (method == TC_FLOAT) {
        step.move = TC_MOVE_FLOAT;
        step.rounded = tc_float_step(line, e);
        step.slipped = is_diagonal(before, line->at) != (step.tested >= line->threshold);
    } else {
        step.move = TC_MOVE_LINE;
        tc_stepper_next(line);
    }
    return step;
}

static tc_status walk(tc_chase *chase, tc_tile start, const tc_options *options) {
    const tc_tile prey = chase->prey_start;
    tc_stepper line = tc_stepper_start(start, prey, options->tie);
    float e = TC_FLOAT_START;
    tc_status status = tc_record_leg(chase, (leg_record){start, prey, 0, options->tie});
    if (status == TC_OK)
        status = tc_record_step(chase, start, (step_record){.move = TC_MOVE_START});
    for (int64_t i = 0; status == TC_OK && i < line.dx; i++) {
        const step_record step = take_step(options->method, &line, &e, prey);
        status = tc_record_step(chase, line.at, step);
    }
    return status;
}

tc_status tc_chase_run(tc_tile start, tc_tile prey, const tc_options *options, tc_chase **chase) {
    const tc_options chosen = options ? *options : tc_defaults();
    if (!chase)
        return TC_BAD_ARGUMENT;
    *chase = NULL;
    if (!tc_options_valid(&chosen))
        return TC_BAD_ARGUMENT;
    if (steps_between(start, prey) > TC_MAX_STEPS)
        return TC_TOO_LONG;
    tc_chase *made = calloc(1, sizeof *made);
    if (!made)
        return TC_NO_MEMORY;
    made->prey_start = prey;
    const tc_status status = walk(made, start, &chosen);
    if (status != TC_OK) {
        tc_chase_free(made);
        return status;
    }
    tc_record_measures(made);
    *chase = made;
    return TC_OK;
}
