/* How a learner's program wants to be given a line, and how to find that out by trying it. */
#pragma once

#include "check/trial.h"

enum { LINE_WORDS = 4 };

typedef struct {
    const char *layout; /* NULL until it is found */
    bool is_row_first, counts_from_one, is_end_first;
    bool presses_enter; /* once more, for a program that waits before it ends */
    bool fixed_ends;    /* it takes no input */
} input_form;

typedef struct {
    phrase numbers[LINE_WORDS + 1]; /* the ends, as arguments; then the side of a board for them */
    phrase typed;
} line_input;

line_input input_for(input_form form, test_line line);

/* Runs the program once. On success `result` needs trial_free. */
typedef struct {
    bool (*run)(void *context, input_form form, test_line line, trial *result, problem *error);
    void *context;
} form_tester;

bool input_form_find(input_form *found, form_tester tester, problem *error);
