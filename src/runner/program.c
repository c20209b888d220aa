#include "runner/program.h"

#include "formats/steps/prompts.h"
#include "os/process.h"
#include "runner/command.h"
#include "scene/scene.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WORDS = 4, LEAST_SIDE = 10 };
enum { FIRST_SECONDS = 15, LEAST_SECONDS = 3, SLOWDOWN_ALLOWED = 5 };

/* The ways to type a line, likeliest first. The start is x, y, the end X, Y, and n is the side of a
 * board that holds them. */
// clang-format off
static const char *const LAYOUTS[] = {
    "x\ny\nX\nY\n", "x,y\nX,Y\n", "x y\nX Y\n", "x y X Y\n", "x,y,X,Y\n", "(x,y)\n(X,Y)\n",
    "x\nX\ny\nY\n", "x X\ny Y\n", "x X y Y\n",
    "n\nx\ny\nX\nY\n", "n\nx y\nX Y\n", "n\nx\nX\ny\nY\n",
    "n\nn\nx\ny\nX\nY\n", "n n\nx y\nX Y\n"};
// clang-format on

typedef struct {
    const char *layout;
    bool is_row_first, counts_from_one, is_end_first;
} input_form;

/* Most wrong loops get one of these right, and their numbers differ, so a misreading shows. */
static const test_line PROBES[] = {{{2, 5}, {2, 5}}, {{1, 3}, {5, 7}}};
static const test_line OTHER_LINE = {{2, 1}, {7, 3}};

struct program {
    command_line command;
    input_form form; /* with no layout until it is found */
    bool fixed_ends;
    bool is_warm;    /* it has run, or was built here */
    double slowest;  /* of the runs that ended by themselves */
    double patience; /* if it is not 0, the next run's limit in seconds */
};

program *program_open(const char *const *words, const atomic_bool *cancelled, buffer *complaints,
                      problem *error) {
    program *opened = calloc(1, sizeof *opened);
    if (!opened) {
        (void)out_of_memory(error);
        return NULL;
    }
    if (command_prepare(&opened->command, words, cancelled, complaints, error)) {
        opened->is_warm = *opened->command.folder.text;
        return opened;
    }
    program_close(opened);
    return NULL;
}

void program_close(program *closed) {
    if (closed)
        command_free(&closed->command);
    free(closed);
}

static phrase typed_text(const char *layout, const phrase numbers[LINE_WORDS + 1]) {
    static const char NAMES[] = "xyXYn";
    phrase text = {""};
    for (; *layout; layout++) {
        const char *name = strchr(NAMES, *layout);
        text = name ? phrase_of("%s%s", text.text, numbers[name - NAMES].text)
                    : phrase_of("%s%c", text.text, *layout);
    }
    return text;
}

/* The first run may have to compile or load. After it, the program's own pace is known. */
static double seconds_allowed(const program *tested) {
    if (tested->patience > 0)
        return tested->patience;
    return tested->is_warm
               ? fmin(LEAST_SECONDS + SLOWDOWN_ALLOWED * tested->slowest, 2 * FIRST_SECONDS)
               : FIRST_SECONDS;
}

static phrase number_for(input_form form, tc_tile tile, bool is_first) {
    return phrase_int((is_first == form.is_row_first ? tile.row : tile.col) + form.counts_from_one);
}

static int32_t side_for(test_line line) {
    return (int32_t)fmax(
        fmax(fmax(line.from.col, line.from.row), fmax(line.to.col, line.to.row)) + 2, LEAST_SIDE);
}

static bool run(program *tested, input_form form, test_line line, trial *result,
                const atomic_bool *cancelled, problem *error) {
    const tc_tile first = form.is_end_first ? line.to : line.from;
    const tc_tile second = form.is_end_first ? line.from : line.to;
    const phrase numbers[] = {number_for(form, first, true), number_for(form, first, false),
                              number_for(form, second, true), number_for(form, second, false),
                              phrase_int(side_for(line))};
    *result = (trial){
        .line = line, .fixed_ends = tested->fixed_ends, .typed = typed_text(form.layout, numbers)};
    const size_t count = tested->command.count;
    const char **words = (const char **)calloc(count + LINE_WORDS + 1, sizeof *words);
    if (!words)
        return out_of_memory(error);
    const char *word = tested->command.words.bytes;
    for (size_t i = 0; i < count; i++, word += strlen(word) + 1)
        words[i] = word;
    for (size_t i = 0; i < LINE_WORDS; i++)
        words[count + i] = numbers[i].text;
    const size_t most_output = test_line_most_output(line);
    const run_limits limits = {result->typed.text, seconds_allowed(tested), most_output, cancelled};
    const bool ran =
        (child_run_within(words, limits, &result->run) || command_advise(words[0], errno, error)) &&
        (trial_judge(result) || out_of_memory(error));
    free((void *)words);
    tested->is_warm = true;
    if (result->run.ending != CHILD_HUNG)
        tested->slowest = fmax(tested->slowest, result->run.seconds);
    if (!ran)
        trial_free(result);
    return ran;
}

/* ---- How a program takes its input ---- */

typedef enum { FIT_NONE, FIT_RAN, FIT_TILES, FIT_START, FIT_NEAR_END, FIT_EXACT } input_fit;

/* How sure it is that the program understood its input, though its loop may be wrong. */
static input_fit fit_of(const trial *probe) {
    const tile_list *printed = &probe->printed;
    const bool has_length = test_line_steps(probe->line) > 0;
    if (!trial_has_tiles(probe) || printed->count <= has_length)
        return probe->verdict == VERDICT_RUN_FAILED ? FIT_NONE : FIT_RAN;
    const tc_tile last = printed->at[printed->count - 1];
    if (tile_equals(printed->at[0], probe->line.from) && tile_equals(last, probe->line.to))
        return FIT_EXACT;
    if (!has_length)
        return FIT_RAN;
    if (!tile_equals(probe->steps.at[0], probe->line.from) ||
        llabs((int64_t)printed->at[0].row - probe->line.from.row) > 1)
        return FIT_TILES;
    return llabs((int64_t)last.col - probe->line.to.col) <= 1 ? FIT_NEAR_END : FIT_START;
}

enum { ROW_FIRST = 1, FROM_ONE = 2, WAYS = 4, MAX_WAITS = 3 };

typedef struct {
    program *tested;
    const atomic_bool *cancelled;
    input_form best;
    input_fit best_fit;
    unsigned suggested; /* the other ways to try the present layout */
    bool is_end_first;
    int waits;
} form_search;

static bool is_over(const form_search *search) {
    return search->best_fit == FIT_EXACT || search->waits == MAX_WAITS;
}

/* A program that takes the row first without saying so has only swapped x and y. A list comes back
 * counted as it was given, so only a board can show that its program counts from 1. */
static bool probe_with(form_search *search, input_form form, test_line line, problem *error) {
    trial probe;
    if (!run(search->tested, form, line, &probe, search->cancelled, error))
        return false;
    const input_fit fit = fit_of(&probe);
    if (fit > search->best_fit && (!form.counts_from_one || fit == FIT_EXACT)) {
        search->best = form;
        search->best_fit = fit;
    }
    const char *output = buffer_text(&probe.run.output);
    search->suggested |= (prompts_ask_first_for(output, WORD_Y, WORD_X) ? ROW_FIRST : 0) |
                         (probe.board.row ? FROM_ONE : 0);
    search->is_end_first |= prompts_ask_first_for(output, WORD_PREY, WORD_FOX | WORD_START);
    search->waits += trial_made_us_wait(&probe);
    trial_free(&probe);
    return true;
}

static bool try_layout(form_search *search, const char *layout, problem *error) {
    search->suggested = 0;
    for (unsigned way = 0; way < WAYS; way++) {
        for (int i = 0; i < COUNT(PROBES) && !(way & ~search->suggested) && !is_over(search); i++) {
            const input_form form = {layout, way & ROW_FIRST, way & FROM_ONE, search->is_end_first};
            if (!probe_with(search, form, PROBES[i], error))
                return false;
        }
    }
    return true;
}

/* It has them if it prints one line of tiles, the same whatever it is given. */
static bool find_fixed_ends(program *tested, const atomic_bool *cancelled, problem *error) {
    trial one;
    trial other = {0};
    if (!run(tested, tested->form, PROBES[1], &one, cancelled, error))
        return false;
    const bool is_sound = one.verdict != VERDICT_RUN_FAILED;
    bool ran = !is_sound || run(tested, tested->form, OTHER_LINE, &other, cancelled, error);
    if (ran && is_sound) {
        other.fixed_ends =
            strcmp(buffer_text(&other.run.output), buffer_text(&one.run.output)) == 0;
        ran = trial_judge(&other) || out_of_memory(error);
        tested->fixed_ends = other.fixed_ends;
    }
    trial_free(&one);
    trial_free(&other);
    return ran;
}

static bool find_form(program *tested, const atomic_bool *cancelled, problem *error) {
    form_search search = {tested, cancelled, .best = {.layout = LAYOUTS[0]}};
    for (int i = 0; i < COUNT(LAYOUTS) && search.best_fit < FIT_NEAR_END && !is_over(&search);
         i++) {
        if (!try_layout(&search, LAYOUTS[i], error))
            return false;
        tested->form = search.best;
        tested->form.is_end_first = search.is_end_first;
        if (i == 0 && !search.waits && !find_fixed_ends(tested, cancelled, error))
            return false;
        if (tested->fixed_ends)
            break;
    }
    return true;
}

/* ---- Trials ---- */

bool program_try(program *tested, test_line line, trial *result, const atomic_bool *cancelled,
                 problem *error) {
    *result = (trial){0};
    if (test_line_steps(line) > MAX_TEST_STEPS)
        return fail(error, "check.too-long", digits(MAX_TEST_STEPS));
    return (tested->form.layout || find_form(tested, cancelled, error)) &&
           run(tested, tested->form, line, result, cancelled, error);
}

bool program_try_next(program *tested, trial_list *trials, const atomic_bool *cancelled,
                      problem *error) {
    trial *next = &trials->at[trials->count];
    tested->patience = trials_patience(trials);
    const bool ran = program_try(tested, test_line_at(trials->count), next, cancelled, error);
    tested->patience = 0;
    trials->count += ran;
    return ran;
}
