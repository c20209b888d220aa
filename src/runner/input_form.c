#include "runner/input_form.h"

#include "formats/steps/prompts.h"
#include "scene/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 10 };

/* The ways to type a line, likeliest first. The start is x, y, the end X, Y, and n is the side of a
 * board that holds them. */
// clang-format off
static const char *const LAYOUTS[] = {
    "x\ny\nX\nY\n", "x,y\nX,Y\n", "x y\nX Y\n", "x y X Y\n", "x,y,X,Y\n", "(x,y)\n(X,Y)\n",
    "x\nX\ny\nY\n", "x X\ny Y\n", "x X y Y\n",
    "n\nx\ny\nX\nY\n", "n\nx y\nX Y\n", "n\nx\nX\ny\nY\n",
    "n\nn\nx\ny\nX\nY\n", "n n\nx y\nX Y\n"};
// clang-format on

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

static phrase number_for(input_form form, tc_tile tile, bool is_first) {
    return phrase_int((is_first == form.is_row_first ? tile.row : tile.col) + form.counts_from_one);
}

static int32_t side_for(test_line line) {
    return (int32_t)fmax(
        fmax(fmax(line.from.col, line.from.row), fmax(line.to.col, line.to.row)) + 2, LEAST_SIDE);
}

line_input input_for(input_form form, test_line line) {
    const tc_tile first = form.is_end_first ? line.to : line.from;
    const tc_tile second = form.is_end_first ? line.from : line.to;
    line_input input = {.numbers = {number_for(form, first, true), number_for(form, first, false),
                                    number_for(form, second, true), number_for(form, second, false),
                                    phrase_int(side_for(line))}};
    input.typed = phrase_of("%s%s", typed_text(form.layout, input.numbers).text,
                            form.presses_enter ? "\n" : "");
    return input;
}

/* ---- The search ---- */

/* Most wrong loops get one of these right, and their numbers differ, so a misreading shows. */
static const test_line PROBES[] = {{{2, 5}, {2, 5}}, {{1, 3}, {5, 7}}};
static const test_line OTHER_LINE = {{2, 1}, {7, 3}};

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
        return probe->verdict == VERDICT_RUN_FAILED ? FIT_NONE : FIT_TILES;
    return llabs((int64_t)last.col - probe->line.to.col) <= 1 ? FIT_NEAR_END : FIT_START;
}

enum { ROW_FIRST = 1, FROM_ONE = 2, ENTER = 4, WAYS = 8, MAX_WAITS = 3 };

typedef struct {
    form_tester tester;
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
    if (!search->tester.run(search->tester.context, form, line, &probe, error))
        return false;
    const bool wants_more = strstr(buffer_text(&probe.run.errors), "EOFError");
    const input_fit fit = wants_more ? FIT_NONE : fit_of(&probe);
    if (fit > search->best_fit && (!form.counts_from_one || fit == FIT_EXACT)) {
        search->best = form;
        search->best_fit = fit;
    }
    const char *output = buffer_text(&probe.run.output);
    search->suggested |= (prompts_ask_first_for(output, WORD_Y, WORD_X) ? ROW_FIRST : 0) |
                         (probe.board.row ? FROM_ONE : 0) | (wants_more ? ENTER : 0);
    search->is_end_first |= prompts_ask_first_for(output, WORD_PREY, WORD_FOX | WORD_START);
    search->waits += trial_made_us_wait(&probe);
    trial_free(&probe);
    return true;
}

static bool try_layout(form_search *search, const char *layout, problem *error) {
    search->suggested = 0;
    for (unsigned way = 0; way < WAYS; way++) {
        for (int i = 0; i < COUNT(PROBES) && !(way & ~search->suggested) && !is_over(search); i++) {
            const input_form form = {layout, way & ROW_FIRST, way & FROM_ONE,
                                     .is_end_first = search->is_end_first,
                                     .presses_enter = way & ENTER};
            if (!probe_with(search, form, PROBES[i], error))
                return false;
        }
    }
    return true;
}

/* It has them if it prints one line of tiles, the same whatever it is given. */
static bool find_fixed_ends(input_form *form, form_tester tester, problem *error) {
    trial one;
    trial other = {0};
    if (!tester.run(tester.context, *form, PROBES[1], &one, error))
        return false;
    const bool is_sound = one.verdict != VERDICT_RUN_FAILED;
    bool ran = !is_sound || tester.run(tester.context, *form, OTHER_LINE, &other, error);
    if (ran && is_sound) {
        other.fixed_ends =
            strcmp(buffer_text(&other.run.output), buffer_text(&one.run.output)) == 0;
        ran = trial_judge(&other) || out_of_memory(error);
        form->fixed_ends = other.fixed_ends;
    }
    trial_free(&one);
    trial_free(&other);
    return ran;
}

bool input_form_find(input_form *found, form_tester tester, problem *error) {
    form_search search = {tester, .best = {.layout = LAYOUTS[0]}};
    for (int i = 0; i < COUNT(LAYOUTS) && search.best_fit < FIT_NEAR_END && !is_over(&search);
         i++) {
        if (!try_layout(&search, LAYOUTS[i], error))
            return false;
        *found = search.best;
        found->is_end_first = search.is_end_first;
        if (i == 0 && !search.waits && !find_fixed_ends(found, tester, error))
            return false;
        if (found->fixed_ends)
            break;
    }
    return true;
}
