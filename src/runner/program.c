#include "runner/program.h"

#include "os/process.h"
#include "runner/command.h"
#include "runner/input_form.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SECONDS = 15, LEAST_SECONDS = 3, SLOWDOWN_ALLOWED = 5 };

struct program {
    command_line command;
    input_form form;
    bool is_warm;   /* it has run, or was built here */
    double slowest; /* of the runs that ended by themselves */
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

/* The first run may have to compile or load. After it, the program's own pace is known. */
static double seconds_allowed(const program *tested) {
    return tested->is_warm
               ? fmin(LEAST_SECONDS + SLOWDOWN_ALLOWED * tested->slowest, 2 * FIRST_SECONDS)
               : FIRST_SECONDS;
}

typedef struct {
    program *tested;
    const atomic_bool *cancelled;
    double patience; /* if it is not 0, the limit in seconds */
} run_order;

static bool run(void *context, input_form form, test_line line, trial *result, problem *error) {
    const run_order *order = context;
    program *tested = order->tested;
    const line_input input = input_for(form, line);
    *result = (trial){.line = line, .fixed_ends = form.fixed_ends, .typed = input.typed};
    const size_t count = tested->command.count;
    const char **words = (const char **)calloc(count + LINE_WORDS + 1, sizeof *words);
    if (!words)
        return out_of_memory(error);
    const char *word = tested->command.words.bytes;
    for (size_t i = 0; i < count; i++, word += strlen(word) + 1)
        words[i] = word;
    for (size_t i = 0; i < LINE_WORDS; i++)
        words[count + i] = input.numbers[i].text;
    const double seconds = order->patience > 0 ? order->patience : seconds_allowed(tested);
    const run_limits limits = {result->typed.text, seconds, test_line_most_output(line),
                               order->cancelled};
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

static bool try_line(run_order order, test_line line, trial *result, problem *error) {
    input_form *form = &order.tested->form;
    *result = (trial){0};
    if (test_line_steps(line) > MAX_TEST_STEPS)
        return fail(error, "check.too-long", digits(MAX_TEST_STEPS));
    return (form->layout || input_form_find(form, (form_tester){run, &order}, error)) &&
           run(&order, *form, line, result, error);
}

bool program_try(program *tested, test_line line, trial *result, const atomic_bool *cancelled,
                 problem *error) {
    return try_line((run_order){tested, cancelled, 0}, line, result, error);
}

bool program_try_next(program *tested, trial_list *trials, const atomic_bool *cancelled,
                      problem *error) {
    const run_order order = {tested, cancelled, trials_patience(trials)};
    const bool ran =
        try_line(order, test_line_at(trials->count), &trials->at[trials->count], error);
    trials->count += ran;
    return ran;
}
