#include "check/mistakes.h"

#include <stdlib.h>

const mistake_facts MISTAKES[MISTAKE_COUNT] = {
    [MISTAKE_ONE_OCTANT] = {"check.one-octant", "directions", IN_ANY_FORM},
    [MISTAKE_NO_SWAP] = {"check.no-swap", "directions", IN_ANY_FORM},
    [MISTAKE_NO_SIGNS] = {"check.no-signs", "directions", IN_ANY_FORM},
    [MISTAKE_NO_X_SIGN] = {"check.no-x-sign", "directions", IN_ANY_FORM},
    [MISTAKE_NO_Y_SIGN] = {"check.no-y-sign", "directions", IN_ANY_FORM},
    [MISTAKE_NO_ABS] = {"check.no-abs", "directions", IN_ANY_FORM},
    [MISTAKE_LESS_THAN] = {"check.less-than", "directions", IN_STEPPING},
    [MISTAKE_BASIC] = {"check.basic", "basic", IN_METHOD},
    [MISTAKE_START_ZERO] = {"check.start-zero", "d-to-e", IN_START},
    [MISTAKE_START_AHEAD] = {"check.start-ahead", "books", IN_START},
    [MISTAKE_START_POSITIVE] = {"check.start-positive", "d-to-e", IN_START},
    [MISTAKE_NO_DOUBLING] = {"check.no-doubling", "integers", IN_UPDATE},
    [MISTAKE_DROP_NOT_DOUBLED] = {"check.drop-not-doubled", "integers", IN_UPDATE},
    [MISTAKE_GAIN_NOT_DOUBLED] = {"check.gain-not-doubled", "integers", IN_UPDATE},
    [MISTAKE_NO_DROP] = {"check.no-drop", "error-d", IN_UPDATE},
    [MISTAKE_TEST_FIRST] = {"check.test-first", "loop", IN_START},
    [MISTAKE_WHOLE_SLOPE] = {"check.whole-slope", "integers", IN_UPDATE},
    [MISTAKE_ROUNDS_DOWN] = {"check.rounds-down", "nearer", IN_START},
    [MISTAKE_P_DOUBLED] = {"check.p-doubled", "books", IN_START},
    [MISTAKE_P_ZERO] = {"check.p-zero", "books", IN_START},
    [MISTAKE_P_SINGLE] = {"check.p-single", "books", IN_START},
    [MISTAKE_P_NEGATED] = {"check.p-negated", "books", IN_START},
    [MISTAKE_P_TRADED] = {"check.p-traded", "books", IN_START},
    [MISTAKE_P_NO_GAIN] = {"check.p-no-gain", "books", IN_UPDATE},
    [MISTAKE_TEST_REVERSED] = {"check.test-reversed", "loop", IN_UPDATE},
    [MISTAKE_NEVER_ASIDE] = {"check.never-aside", "loop", IN_UPDATE},
    [MISTAKE_FORGETS] = {"check.forgets", "error-d", IN_UPDATE},
    [MISTAKE_START_OTHER] = {"check.start-other", "d-to-e", IN_START},
    [MISTAKE_REPLANS] = {"check.replans", "replan", IN_METHOD},
    [MISTAKE_EVERY_TILE] = {"check.every-tile", "basic", IN_METHOD},
    [MISTAKE_ELSE_IF] = {"check.else-if", "books", IN_ALL_OCTANT},
    [MISTAKE_E2_SINGLE] = {"check.e2-single", "books", IN_ALL_OCTANT},
    [MISTAKE_E2_FRESH] = {"check.e2-fresh", "books", IN_ALL_OCTANT},
    [MISTAKE_E2_NO_MINUS] = {"check.e2-no-minus", "books", IN_ALL_OCTANT},
    [MISTAKE_ERR_START_ZERO] = {"check.err-start-zero", "books", IN_ALL_OCTANT},
    [MISTAKE_ERR_START_SUM] = {"check.err-start-sum", "books", IN_ALL_OCTANT},
    [MISTAKE_ERR_START_NEGATED] = {"check.err-start-negated", "books", IN_ALL_OCTANT},
    [MISTAKE_ERR_TRADED] = {"check.err-traded", "books", IN_ALL_OCTANT},
    [MISTAKE_EITHER_END] = {"check.either-end", "loop", IN_ALL_OCTANT},
    [MISTAKE_ERR_START_OTHER] = {"check.err-start-other", "books", IN_ALL_OCTANT},
    [MISTAKE_HALVED_START] = {"check.halved-start", "books", IN_ALL_OCTANT},
    [MISTAKE_STEEP_ERROR] = {"check.steep-error", "directions", IN_STEPPING},
    [MISTAKE_STEEP_PRINT] = {"check.steep-print", "directions", IN_STEPPING},
    [MISTAKE_LAST_MISSING] = {"check.last-missing", "loop", IN_COUNT},
    [MISTAKE_TWO_SHORT] = {"check.two-short", "loop", IN_COUNT},
    [MISTAKE_ONE_TOO_MANY] = {"check.one-too-many", "loop", IN_COUNT},
    [MISTAKE_ENDS_ONLY] = {"check.ends-only", "loop", IN_COUNT},
    [MISTAKE_ASIDE_ONLY] = {"check.aside-only", "loop", IN_COUNT},
    [MISTAKE_START_TWICE] = {"check.start-twice", "loop", IN_ANY_FORM},
    [MISTAKE_CORNER_TILES] = {"check.corner-tiles", "basic", IN_STEPPING},
    [MISTAKE_PRINT_SWAPPED] = {"check.print-swapped", NULL, IN_ANY_FORM},
    [MISTAKE_ENDS_SORTED] = {"check.ends-sorted", "directions", IN_ANY_FORM},
    [MISTAKE_BACKWARDS] = {"check.backwards", NULL, IN_ANY_FORM},
    [MISTAKE_FROM_ORIGIN] = {"check.from-origin", NULL, IN_ANY_FORM},
    [MISTAKE_ARGUMENT_ORDER] = {"check.argument-order", NULL, IN_ANY_FORM},
    [MISTAKE_STEEP_BRANCH] = {"check.steep-branch", "directions", IN_ONE_BRANCH},
    [MISTAKE_FLAT_BRANCH] = {"check.flat-branch", "directions", IN_ONE_BRANCH},
};

/* The bits of a style. What is left, from 0 to 2, gives the sign of a distance of 0. */
enum { STAYS_AT_TIE = 1, DIAGONAL_IS_FLAT = 2, RUNS_UNTIL_THERE = 4, STYLE_BITS = 3 };
enum { STYLES = 3 << STYLE_BITS, MAX_FACTOR = 4, FACTORS = 2 * MAX_FACTOR + 1 };

typedef struct {
    int32_t at, end, distance, sign;
} axis;

typedef struct {
    mistake_set made;
    int style, start;
    bool steep;
    axis along, aside;
    int32_t error, gain, drop;
    tile_list *printed;
    int room;
} loop;

mistake_set mistake_alone(mistake which) {
    return (mistake_set)1 << which;
}

bool mistake_is_in(mistake_set set, mistake which) {
    return set >> which & 1U;
}

mistake_set mistakes_at(mistake_place place) {
    mistake_set set = 0;
    for (mistake which = 0; which < MISTAKE_COUNT; which++)
        set |= MISTAKES[which].place == place ? mistake_alone(which) : 0;
    return set;
}

bool mistakes_fit_one_loop(mistake_set made) {
    int at[IN_ONE_BRANCH + 1] = {0};
    for (mistake which = 0; made >> which; which++)
        at[MISTAKES[which].place] += mistake_is_in(made, which);
    const int on_error = at[IN_START] + at[IN_UPDATE];
    if (at[IN_ALL_OCTANT])
        return on_error + at[IN_METHOD] + at[IN_STEPPING] + at[IN_ONE_BRANCH] == 0 &&
               !mistake_is_in(made, MISTAKE_NO_SWAP) && !mistake_is_in(made, MISTAKE_ONE_OCTANT);
    return at[IN_START] <= 1 && at[IN_COUNT] <= 1 && at[IN_METHOD] + (on_error > 0) <= 1 &&
           at[IN_ONE_BRANCH] <= (on_error + at[IN_COUNT] > 0);
}

int loop_style_count(mistake_set made) {
    return made & UNNAMED_STARTS ? STYLES * FACTORS * FACTORS : STYLES;
}

static bool makes(const loop *run, mistake which) {
    return mistake_is_in(run->made, which);
}

static test_line line_as_read(test_line line, mistake_set made, int style) {
    if (mistake_is_in(made, MISTAKE_ARGUMENT_ORDER))
        line = (test_line){{line.from.col, line.to.col}, {line.from.row, line.to.row}};
    if (mistake_is_in(made, MISTAKE_FROM_ORIGIN))
        line = (test_line){{0, 0}, {line.to.col - line.from.col, line.to.row - line.from.row}};
    const int32_t excess = test_line_dy(line) - test_line_dx(line);
    const bool steep = (style & DIAGONAL_IS_FLAT ? excess > 0 : excess >= 0) &&
                       !mistake_is_in(made, MISTAKE_NO_SWAP);
    const bool descends = steep ? line.to.row < line.from.row : line.to.col < line.from.col;
    if (mistake_is_in(made, MISTAKE_BACKWARDS) ||
        (mistake_is_in(made, MISTAKE_ENDS_SORTED) && descends))
        return (test_line){line.to, line.from};
    return line;
}

static axis axis_between(const loop *run, int32_t from, int32_t to, mistake no_sign) {
    axis made = {from, to, makes(run, MISTAKE_NO_ABS) ? to - from : abs(to - from), 1};
    if (!makes(run, MISTAKE_NO_SIGNS) && !makes(run, no_sign) && to <= from)
        made.sign = to < from ? -1 : (run->style >> STYLE_BITS) - 1;
    return made;
}

static int32_t unnamed_start(const loop *run, int32_t along, int32_t aside) {
    return (run->start % FACTORS - MAX_FACTOR) * along +
           (run->start / FACTORS - MAX_FACTOR) * aside;
}

/* Every form is modelled as ours, which adds before it tests. The textbook's p is one gain on. */
static int32_t first_error(const loop *run, int32_t along, int32_t aside) {
    const struct {
        mistake made;
        int32_t error;
    } starts[] = {{MISTAKE_START_ZERO, 0},
                  {MISTAKE_START_AHEAD, run->gain - along},
                  {MISTAKE_START_POSITIVE, along},
                  {MISTAKE_TEST_FIRST, -along - run->gain},
                  {MISTAKE_ROUNDS_DOWN, run->aside.sign < 0 ? -1 : -2 * along},
                  {MISTAKE_P_DOUBLED, 4 * aside - 2 * along - run->gain},
                  {MISTAKE_P_ZERO, -run->gain},
                  {MISTAKE_P_SINGLE, aside - along - run->gain},
                  {MISTAKE_P_NEGATED, along - 2 * aside - run->gain},
                  {MISTAKE_P_TRADED, 2 * along - aside - run->gain},
                  {MISTAKE_START_OTHER, unnamed_start(run, along, aside)}};
    for (int i = 0; i < COUNT(starts); i++)
        if (makes(run, starts[i].made))
            return starts[i].error;
    return -along;
}

static void start_error(loop *run) {
    const bool untraded = run->steep && makes(run, MISTAKE_STEEP_ERROR);
    const int32_t along = untraded ? run->aside.distance : run->along.distance;
    const int32_t aside = untraded ? run->along.distance : run->aside.distance;
    const bool single = makes(run, MISTAKE_NO_DOUBLING);
    run->gain = single || makes(run, MISTAKE_GAIN_NOT_DOUBLED) ? aside : 2 * aside;
    run->drop = single || makes(run, MISTAKE_DROP_NOT_DOUBLED) ? along : 2 * along;
    if (makes(run, MISTAKE_WHOLE_SLOPE) && along)
        run->gain = aside / along * run->drop;
    if (makes(run, MISTAKE_P_NO_GAIN))
        run->drop += run->gain;
    if (makes(run, MISTAKE_NO_DROP))
        run->drop = 0;
    run->error = first_error(run, along, aside);
}

/* A constant, since a diagnosis runs a million models. */
#define MISTAKES_FROM(first, last) (((mistake_set)2 << (last)) - ((mistake_set)1 << (first)))

static bool is_all_octant(const loop *run) {
    return run->made & MISTAKES_FROM(MISTAKE_ELSE_IF, MISTAKE_HALVED_START);
}

static loop loop_start(test_line line, mistake_set made, int style) {
    loop run = {.made = made, .style = style % STYLES, .start = style / STYLES};
    const axis x = axis_between(&run, line.from.col, line.to.col, MISTAKE_NO_X_SIGN);
    const axis y = axis_between(&run, line.from.row, line.to.row, MISTAKE_NO_Y_SIGN);
    if (is_all_octant(&run)) /* it has no longer axis, but may test either one first */
        run.steep = run.style & DIAGONAL_IS_FLAT;
    else if (!makes(&run, MISTAKE_NO_SWAP))
        run.steep =
            run.style & DIAGONAL_IS_FLAT ? y.distance > x.distance : y.distance >= x.distance;
    run.along = run.steep ? y : x;
    run.aside = run.steep ? x : y;
    if (makes(&run, run.steep ? MISTAKE_FLAT_BRANCH : MISTAKE_STEEP_BRANCH))
        run.made &= ~(MISTAKES_FROM(MISTAKE_START_ZERO, MISTAKE_START_OTHER) |
                      MISTAKES_FROM(MISTAKE_LAST_MISSING, MISTAKE_ASIDE_ONLY));
    return run;
}

static void print_tile(const loop *run) {
    const bool x_is_along = !run->steep || makes(run, MISTAKE_STEEP_PRINT);
    if (run->printed->count < run->room)
        run->printed->at[run->printed->count++] = x_is_along != makes(run, MISTAKE_PRINT_SWAPPED)
                                                      ? (tc_tile){run->along.at, run->aside.at}
                                                      : (tc_tile){run->aside.at, run->along.at};
}

static bool passes(const loop *run, int32_t tested) {
    return run->style & STAYS_AT_TIE ? tested > 0 : tested >= 0;
}

static int32_t distance_left(axis of) {
    return abs(of.end - of.at);
}

static bool steps_aside(loop *run) {
    if (makes(run, MISTAKE_BASIC))
        return run->aside.at != run->aside.end;
    if (makes(run, MISTAKE_NEVER_ASIDE))
        return false;
    if (makes(run, MISTAKE_REPLANS))
        return passes(run, 2 * distance_left(run->aside) - distance_left(run->along));
    const bool aside = passes(run, run->error + run->gain) != makes(run, MISTAKE_TEST_REVERSED);
    if (!makes(run, MISTAKE_FORGETS))
        run->error += run->gain - (aside ? run->drop : 0);
    return aside;
}

static void step_along(loop *run) {
    const bool aside = steps_aside(run);
    run->along.at += run->along.sign;
    if (aside && makes(run, MISTAKE_CORNER_TILES))
        print_tile(run);
    run->aside.at += aside ? run->aside.sign : 0;
}

/* It crosses whichever edge of the tile the line meets first. At a corner the styles differ. */
static void step_across_edge(loop *run) {
    const int32_t ahead = run->along.distance - run->aside.distance + run->error;
    const bool both = ahead == 0 && !(run->style & STAYS_AT_TIE);
    const bool x_first = run->style & RUNS_UNTIL_THERE;
    const bool forward = ahead > 0 || (ahead == 0 && x_first != run->steep);
    if (both || forward) {
        run->along.at += run->along.sign;
        run->error -= 2 * run->aside.distance;
    }
    if (both || !forward) {
        run->aside.at += run->aside.sign;
        run->error += 2 * run->along.distance;
    }
}

/* Its writers choose by which distance is longer, and may or may not turn a steep line's sign. */
static int32_t halved_start(const loop *run) {
    const int32_t along = run->along.distance;
    const int32_t aside = run->aside.distance;
    if (along > aside || !(run->style & RUNS_UNTIL_THERE))
        return unnamed_start(run, along, aside) / 2;
    return (run->style & STAYS_AT_TIE ? -1 : 1) * unnamed_start(run, aside, along) / 2;
}

static int32_t first_err(const loop *run) {
    const int32_t along = run->along.distance;
    const int32_t aside = run->aside.distance;
    if (makes(run, MISTAKE_HALVED_START))
        return halved_start(run);
    return makes(run, MISTAKE_ERR_START_ZERO)      ? 0
           : makes(run, MISTAKE_ERR_START_OTHER)   ? unnamed_start(run, along, aside)
           : makes(run, MISTAKE_ERR_START_SUM)     ? (run->steep ? -1 : 1) * (along + aside)
           : makes(run, MISTAKE_ERR_START_NEGATED) ? aside - along
                                                   : along - aside;
}

static void step_all_octant(loop *run) {
    const int32_t along = run->along.distance;
    const int32_t aside = run->aside.distance;
    const bool traded = makes(run, MISTAKE_ERR_TRADED);
    const int32_t factor = makes(run, MISTAKE_E2_SINGLE) ? 1 : 2;
    int32_t e2 = factor * run->error;
    if (passes(run, e2 + (makes(run, MISTAKE_E2_NO_MINUS) ? -aside : aside))) {
        run->error -= traded ? along : aside;
        run->along.at += run->along.sign;
        if (makes(run, MISTAKE_ELSE_IF))
            return;
    }
    if (makes(run, MISTAKE_E2_FRESH))
        e2 = factor * run->error;
    if (passes(run, along - e2)) {
        run->error += traded ? aside : along;
        run->aside.at += run->aside.sign;
    }
}

/* The all-octant form that doubles nothing, and starts at half the longer distance. */
static void step_halved(loop *run) {
    const int32_t e2 = run->error;
    if (e2 > -run->along.distance) {
        run->error -= run->aside.distance;
        run->along.at += run->along.sign;
    }
    if (e2 < run->aside.distance) {
        run->error += run->along.distance;
        run->aside.at += run->aside.sign;
    }
}

static bool goes_on(const loop *run, int steps_taken) {
    const bool along_left = run->along.at != run->along.end;
    const bool aside_left = run->aside.at != run->aside.end;
    if (makes(run, MISTAKE_EITHER_END))
        return along_left && aside_left;
    if (is_all_octant(run) || makes(run, MISTAKE_EVERY_TILE))
        return along_left || aside_left;
    if (makes(run, MISTAKE_LESS_THAN))
        return run->along.at < run->along.end;
    return run->style & RUNS_UNTIL_THERE ? along_left : steps_taken < run->along.distance;
}

static void take_step(loop *run) {
    if (makes(run, MISTAKE_HALVED_START))
        step_halved(run);
    else if (is_all_octant(run))
        step_all_octant(run);
    else if (makes(run, MISTAKE_EVERY_TILE))
        step_across_edge(run);
    else
        step_along(run);
    print_tile(run);
}

void mistaken_chase(test_line line, mistake_set made, int style, tile_list *printed) {
    if (mistake_is_in(made, MISTAKE_ONE_OCTANT))
        made |= MISTAKES_FROM(MISTAKE_NO_SWAP, MISTAKE_LESS_THAN);
    loop run = loop_start(line_as_read(line, made, style), made, style);
    run.printed = printed;
    run.room = printed->count;
    printed->count = 0;
    if (is_all_octant(&run))
        run.error = first_err(&run);
    else if (!makes(&run, MISTAKE_EVERY_TILE))
        start_error(&run);
    print_tile(&run);
    if (makes(&run, MISTAKE_START_TWICE))
        print_tile(&run);
    for (int step = 0; printed->count < run.room && goes_on(&run, step); step++) {
        const int32_t aside_before = run.aside.at;
        take_step(&run);
        const bool is_silent = makes(&run, MISTAKE_ENDS_ONLY) ||
                               (makes(&run, MISTAKE_ASIDE_ONLY) && run.aside.at == aside_before);
        if (is_silent && step < ENDLESS_TILES) /* so that a loop with no end still fills its room */
            printed->count--;
    }
    if (makes(&run, MISTAKE_ENDS_ONLY))
        print_tile(&run);
    const bool has_run =
        makes(&run, MISTAKE_LESS_THAN) ? run.along.at == run.along.end : run.along.distance >= 0;
    if (makes(&run, MISTAKE_ONE_TOO_MANY) && has_run)
        take_step(&run);
    if (makes(&run, MISTAKE_LAST_MISSING) && printed->count < run.room)
        printed->count--;
    if (makes(&run, MISTAKE_TWO_SHORT) && printed->count < run.room)
        printed->count = printed->count > 2 ? printed->count - 2 : 1;
}
