#include "check/trial.h"

#include "formats/steps.h"
#include "formats/steps/prompts.h"
#include "scene/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each is tried in every direction, in a box with this top left corner. A learner's tiles are on a
 * board, and may be unsigned or index an array, so every box is within a chessboard. Most keep
 * off its edge, so that a tile that strays is still printed. */
static const struct {
    int32_t along, aside;
    tc_tile corner;
} SHAPES[] = {{1, 0, {1, 1}}, {2, 1, {1, 1}}, {2, 2, {1, 3}}, {3, 1, {2, 1}},
              {4, 0, {3, 2}}, {6, 5, {1, 1}}, {7, 2, {0, 0}}};

test_line test_line_at(int index) {
    enum { STEEP = 1, LEFT = 2, UP = 4, DIRECTIONS = 8 };
    for (int i = 0; i < COUNT(SHAPES) * DIRECTIONS; i++) {
        const int32_t along = SHAPES[i / DIRECTIONS].along;
        const int32_t aside = SHAPES[i / DIRECTIONS].aside;
        const tc_tile size = i & STEEP ? (tc_tile){aside, along} : (tc_tile){along, aside};
        const bool repeat =
            (i & STEEP && along == aside) || (i & LEFT && !size.col) || (i & UP && !size.row);
        const tc_tile low = SHAPES[i / DIRECTIONS].corner;
        const tc_tile high = {low.col + size.col, low.row + size.row};
        if (!repeat && index-- == 0)
            return (test_line){{(i & LEFT ? high : low).col, (i & UP ? high : low).row},
                               {(i & LEFT ? low : high).col, (i & UP ? low : high).row}};
    }
    return (test_line){{3, 2}, {3, 2}};
}

int32_t test_line_dx(test_line line) {
    return abs(line.to.col - line.from.col);
}

int32_t test_line_dy(test_line line) {
    return abs(line.to.row - line.from.row);
}

int32_t test_line_steps(test_line line) {
    return test_line_is_steep(line) ? test_line_dy(line) : test_line_dx(line);
}

bool test_line_is_steep(test_line line) {
    return test_line_dy(line) > test_line_dx(line);
}

size_t test_line_most_output(test_line line) {
    enum { FOR_ANY_LINE = 128 * 1024, PER_STEP = 128 };
    return FOR_ANY_LINE + PER_STEP * (size_t)test_line_steps(line);
}

tc_tile test_line_tile(test_line line, int step, tc_tie tie) {
    tc_stepper stepper = tc_stepper_start(line.from, line.to, tie);
    for (int i = 0; i < step; i++)
        tc_stepper_next(&stepper);
    return stepper.at;
}

/* A right tile is at most half a tile from the true line. */
bool test_line_allows(test_line line, int step, tc_tile tile) {
    const int64_t steps = test_line_steps(line);
    if (step > steps || steps == 0)
        return step == 0 && tile_equals(tile, line.from);
    const int64_t cols = ((int64_t)tile.col - line.from.col) * steps;
    const int64_t rows = ((int64_t)tile.row - line.from.row) * steps;
    return llabs(cols - (int64_t)step * (line.to.col - line.from.col)) <= steps / 2 &&
           llabs(rows - (int64_t)step * (line.to.row - line.from.row)) <= steps / 2;
}

static int64_t steps_between(tc_tile a, tc_tile b) {
    const int64_t cols = llabs((int64_t)a.col - b.col);
    const int64_t rows = llabs((int64_t)a.row - b.row);
    return cols > rows ? cols : rows;
}

/* Given enough tiles to include the start, a first that is no step from it is a wrong start. */
static bool left_out_start(test_line line, const tile_list *printed) {
    if (printed->count == 0)
        return true;
    const int64_t away = steps_between(printed->at[0], line.from);
    const bool backwards = tile_equals(printed->at[printed->count - 1], line.from);
    return away > 0 && (printed->count <= test_line_steps(line) || (away == 1 && !backwards));
}

static int first_wrong_step(test_line line, const tile_list *steps) {
    for (int step = 0; step < steps->count; step++)
        if (!test_line_allows(line, step, steps->at[step]))
            return step;
    return steps->count <= test_line_steps(line) ? steps->count : -1;
}

/* An exit status alone proves nothing, since `void main` in C leaves any number there. */
static bool run_failed(const trial *tried) {
    const child_run *run = &tried->run;
    const bool gave_up = tried->printed.count == 0 && tried->wrong_step >= 0;
    return run->ending != CHILD_EXITED || (run->code != 0 && (run->errors.size > 0 || gave_up));
}

static bool read_part(trial *tried, size_t size, step_list *list) {
    const tc_tile ends[] = {tried->line.from, tried->line.to};
    steps_free(list);
    *list = (step_list){0};
    if (!steps_read(list, buffer_text(&tried->run.output), size, tried->fixed_ends ? NULL : ends,
                    &tried->reading))
        return false;
    tried->reading = list->how;
    /* A board's rows end their lines. These marks are a prompt's, such as ">>>". */
    if (list->size.row > 0 && !strchr(buffer_text(&tried->run.output), '\n'))
        steps_free(list);
    return true;
}

/* After a prompt such as "End point: " the first step reads as a remark, which only matters if the
 * start is left out. */
static void find_first_step(const trial *tried, step_list *list) {
    const char *rest = after_first_prompts(buffer_text(&tried->run.output));
    const size_t count = tiles_in(&list->tiles);
    const tc_tile ends[] = {tried->line.from, tried->line.to};
    const tc_tile first = count ? *tiles_of(&list->tiles) : ends[0];
    if (!rest || tried->fixed_ends || (count && tile_equals(first, ends[0])))
        return;
    step_list other;
    if (steps_read(&other, rest, strlen(rest), ends, &(problem){0}) &&
        tiles_in(&other.tiles) == count + 1 && tiles_touch(*tiles_of(&other.tiles), ends[0]) &&
        !tile_equals(*tiles_of(&other.tiles), first)) {
        steps_free(list);
        *list = other;
    } else {
        steps_free(&other);
    }
}

/* Output that was cut off may end in the middle of a tile. */
static bool read_output(trial *tried, step_list *list) {
    enum { BYTES_PER_TILE = 96, BANNER_BYTES = 2048 };
    const buffer *output = &tried->run.output;
    if (tried->run.ending != CHILD_FLOODED)
        return read_part(tried, output->size, list);
    const size_t tiles = (size_t)test_line_steps(tried->line) + ENDLESS_TILES;
    const size_t enough = BANNER_BYTES + BYTES_PER_TILE * tiles;
    size_t size = output->size < enough ? output->size : enough;
    for (int cut = 0; cut < BYTES_PER_TILE && size > 0; cut++, size--)
        if (strchr("\n );", output->bytes[size - 1]) && read_part(tried, size, list))
            return true;
    return false;
}

static bool store_tiles(trial *tried, const tc_tile *tiles, int count) {
    const int most = test_line_steps(tried->line) + ENDLESS_TILES;
    if (tried->run.ending == CHILD_FLOODED && count > most)
        count = most;
    tc_tile *stored = calloc((size_t)count + 1, sizeof *stored);
    if (!stored)
        return false;
    const tile_list printed = {stored, count};
    for (int i = 0; i < count; i++)
        stored[i] = tiles[i];
    const int added = left_out_start(tried->line, &printed);
    if (added) {
        memmove(stored + 1, stored, (size_t)count * sizeof *stored);
        stored[0] = tried->line.from;
    }
    free(tried->steps.at);
    tried->steps = (tile_list){stored, count + added};
    tried->printed = (tile_list){stored + added, count};
    return true;
}

/* No slip in a loop leaps far after walking a while, so that is where another line begins. */
static int first_line_length(const tc_tile *tiles, int count) {
    enum { LEAST_TILES = 3, LEAST_LEAP = 3 };
    for (int i = LEAST_TILES; i + LEAST_TILES <= count; i++)
        if (steps_between(tiles[i - 1], tiles[i]) >= LEAST_LEAP)
            return i;
    return count;
}

/* The limits also hold the models of mistaken loops clear of overflow. */
static bool is_line(const tc_tile *tiles, int count) {
    return count > 1 && !tile_equals(tiles[0], tiles[count - 1]) &&
           steps_between(tiles[0], tiles[count - 1]) <= MAX_TEST_STEPS &&
           steps_between(tiles[0], (tc_tile){0, 0}) <= INT16_MAX;
}

bool trial_judge(trial *judged) {
    step_list list = {0};
    const bool read = read_output(judged, &list);
    if (read)
        find_first_step(judged, &list);
    const tc_tile *tiles = tiles_of(&list.tiles);
    const int all = read ? (int)tiles_in(&list.tiles) : 0;
    const int count = judged->fixed_ends ? first_line_length(tiles, all) : all;
    judged->has_more_lines = count < all;
    judged->board = read ? list.size : (tc_tile){0, 0};
    judged->fixed_ends = judged->fixed_ends && is_line(tiles, count);
    if (judged->fixed_ends)
        judged->line = (test_line){tiles[0], tiles[count - 1]};
    const bool stored = store_tiles(judged, tiles, count);
    steps_free(&list);
    judged->wrong_step = first_wrong_step(judged->line, &judged->steps);
    if (run_failed(judged))
        judged->verdict = VERDICT_RUN_FAILED;
    else if (!read)
        judged->verdict = VERDICT_UNREADABLE;
    else
        judged->verdict = judged->wrong_step < 0 ? VERDICT_RIGHT_TILES : VERDICT_WRONG_TILES;
    return stored;
}

void trial_free(trial *freed) {
    buffer_free(&freed->run.output);
    buffer_free(&freed->run.errors);
    free(freed->steps.at);
    *freed = (trial){0};
}

void trials_free(trial_list *freed) {
    while (freed->count > 0)
        trial_free(&freed->at[--freed->count]);
}

bool trial_has_tiles(const trial *tried) {
    if (tried->run.ending == CHILD_FLOODED)
        return tried->printed.count >= ENDLESS_TILES;
    return tried->verdict == VERDICT_RIGHT_TILES || tried->verdict == VERDICT_WRONG_TILES;
}

bool trial_made_us_wait(const trial *tried) {
    enum { SLOW_FLOOD_SECONDS = 3 };
    const child_run *run = &tried->run;
    return run->ending == CHILD_HUNG || run->ending == CHILD_LINGERED ||
           (run->ending == CHILD_FLOODED && run->seconds > SLOW_FLOOD_SECONDS);
}

/* eval(input()) and JSON.parse raise the same errors over what they are given. */
bool trial_blames_source(const trial *tried) {
    static const char *const names[] = {"SyntaxError", "IndentationError", "TabError", "NameError",
                                        "ReferenceError"};
    const char *errors = buffer_text(&tried->run.errors);
    for (int i = 0; i < COUNT(names); i++)
        if (strstr(errors, names[i]))
            return run_failed(tried) && !strstr(errors, "<string>") && !strstr(errors, "JSON");
    return false;
}

/* WebAssembly has no signal.h. These have the same numbers on every system that runs programs. */
static const char *crash_key(int signal_number) {
    enum { ARITHMETIC = 8, SEGMENTATION = 11 };
    return signal_number == SEGMENTATION ? "check.crash-memory"
           : signal_number == ARITHMETIC ? "check.crash-division"
                                         : "check.crash";
}

sentence trial_failure_text(const trial *tried, language in) {
    const child_run *run = &tried->run;
    if (tried->verdict == VERDICT_UNREADABLE)
        return tr_sentence(in, "check.unreadable", problem_text(&tried->reading, in));
    if (tried->verdict != VERDICT_RUN_FAILED)
        return (sentence){""};
    if (tried->error_line > 0)
        return tr_sentence(in, "check.threw", digits(tried->error_line));
    switch (run->ending) {
    case CHILD_EXITED: return tr_sentence(in, "check.exited", digits(run->code));
    case CHILD_CRASHED: return tr_sentence(in, crash_key(run->code), digits(run->code));
    case CHILD_HUNG:
        return tr_sentence(in, "check.hung", phrase_decimal(run->seconds, run->seconds < 1).text);
    case CHILD_FLOODED: return tr_sentence(in, "check.flooded");
    case CHILD_LINGERED: break;
    }
    return tr_sentence(in, "check.lingered");
}

/* Which lines hang tells the mistakes apart, so a quick program goes on, with less patience. */
double trials_patience(const trial_list *trials) {
    enum { SLOWDOWN = 20, LEAST_PER_SECOND = 4 };
    double quickest = INFINITY;
    bool has_waited = false;
    for (const trial *tried = trials->at; tried < trials->at + trials->count; tried++) {
        has_waited |= trial_made_us_wait(tried);
        if (trial_has_tiles(tried) && tried->printed.count > 0)
            quickest = fmin(quickest, tried->run.seconds);
    }
    return has_waited ? fmax(1.0 / LEAST_PER_SECOND, SLOWDOWN * quickest) : 0;
}

/* More than a second for each line is not worth the wait. */
bool trials_are_done(const trial_list *trials) {
    return trials->count == TEST_LINE_COUNT || trials_patience(trials) > 1 ||
           (trials->count > 0 && trials->at[0].fixed_ends);
}

const trial *trials_first_wrong(const trial_list *trials) {
    for (int i = 0; i < trials->count; i++)
        if (trials->at[i].verdict != VERDICT_RIGHT_TILES)
            return &trials->at[i];
    return NULL;
}

bool trials_all_right(const trial_list *trials) {
    return trials->count == TEST_LINE_COUNT && !trials_first_wrong(trials);
}
