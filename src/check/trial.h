/* The lines given to a learner's program, what came back for each, and whether it is right. */
#pragma once

#include "base/child_run.h"

#include <tilechase/tilechase.h>

enum { TEST_LINE_COUNT = 45, MAX_TEST_STEPS = 4096 };

/* Of a program that keeps printing, only this many tiles past the line's length are read. */
enum { ENDLESS_TILES = 48 };

typedef struct {
    tc_tile from, to;
} test_line;

typedef struct {
    tc_tile *at;
    int count;
} tile_list;

/* Shortest first, except that the line of no length is last. No coordinate is negative. */
test_line test_line_at(int index);
int32_t test_line_dx(test_line line); /* always the horizontal distance */
int32_t test_line_dy(test_line line);
int32_t test_line_steps(test_line line);
bool test_line_is_steep(test_line line);
size_t test_line_most_output(test_line line); /* in bytes; a program that prints more is stopped */
/* The two rules differ only at a tie, where both are right. `step` must be on the line. */
tc_tile test_line_tile(test_line line, int step, tc_tie tie);
bool test_line_allows(test_line line, int step, tc_tile tile);

typedef enum {
    VERDICT_RIGHT_TILES,
    VERDICT_WRONG_TILES,
    VERDICT_UNREADABLE,
    VERDICT_RUN_FAILED
} trial_verdict;

typedef struct {
    test_line line;
    bool fixed_ends; /* the program ignores its input, so `line` is from its first tile to its last
                      */
    bool has_more_lines; /* with fixed ends, it went on to print another, which is left out */
    tc_tile board;       /* its size, if the tiles were printed as one; or 0x0 */
    child_run run;
    int error_line;    /* of its source, if it is known to have failed there; or 0 */
    phrase typed;      /* its standard input */
    problem reading;   /* how its output was read, or why it could not be */
    tile_list steps;   /* all its tiles, after the start tile if that was left out */
    tile_list printed; /* the part of `steps` that it printed */
    int wrong_step;    /* the first that is wrong, missing or extra, or -1 */
    trial_verdict verdict;
} trial;

typedef struct {
    trial at[TEST_LINE_COUNT];
    int count; /* fewer than all after a hang, and 1 for a program with fixed ends */
} trial_list;

/* Fills in the rest from `line`, `fixed_ends` and `run`. False if memory ran out. */
bool trial_judge(trial *judged);
void trial_free(trial *freed);       /* and zeroes it */
void trials_free(trial_list *freed); /* and empties it */
/* Whether its tiles say anything about the loop. A crash loses output that was still buffered. */
bool trial_has_tiles(const trial *tried);
bool trial_made_us_wait(const trial *tried);
/* Python or JavaScript refused the code itself, which no other input would mend. */
bool trial_blames_source(const trial *tried);
/* A crash, a hang or unreadable output, in words; "" if the run was sound. */
sentence trial_failure_text(const trial *tried, language in);

/* The seconds to allow the next line, or 0 if no line has hung. */
double trials_patience(const trial_list *trials);
bool trials_are_done(const trial_list *trials);
const trial *trials_first_wrong(const trial_list *trials); /* NULL if none so far is wrong */
bool trials_all_right(const trial_list *trials);           /* all 45, so never with fixed ends */
