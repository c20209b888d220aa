/* One run of someone else's program, with no shell and no input, within limits of time and output.
 */
#pragma once

#include "base/buffer.h"

typedef enum {
    CHILD_EXITED,
    CHILD_CRASHED,
    CHILD_HUNG,
    CHILD_FLOODED,
    CHILD_LINGERED /* it ended, but a process that it started kept its output open */
} child_ending;

typedef struct {
    child_ending ending;
    int code; /* the exit status, or the signal of a crash */
    double seconds;
    buffer output, errors;
} child_run;

/* `words` ends in NULL. Its whole process group is gone on return, and before a signal such as
 * Ctrl+C ends this program. False, with errno, if it could not be run. Free `run` either way. */
bool child_run_within(const char *const *words, double most_seconds, child_run *run);
void child_run_free(child_run *freed);
