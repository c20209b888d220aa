/* Runs other programs, with no shell in between. Each leads a process group, or a job, of its own.
 */
#pragma once

#include "os/spawn.h"

#include <stdatomic.h>

typedef struct child child;

/* `words` ends in NULL, and its first is looked for on PATH. On failure errno says why, and is
 * ENOENT if the program is not installed. */
child *child_start(const char *const *words, child_options options);
void child_free(child *freed); /* which may be NULL; kills it if it still runs */

void child_feed(child *to, const void *bytes, size_t size); /* borrows them until they are taken */
size_t child_unread(const child *to);                       /* of those bytes */
void child_end_input(child *to);

/* Passes bytes both ways, waiting only a moment. False once it has ended and its output is in. */
bool child_poll(child *running);
/* Polls until it ends, and ends its input once that is taken. False if it was given up on. */
bool child_wait(child *running, double most_seconds, const atomic_bool *cancelled);
const child_run *child_result(const child *from); /* CHILD_HUNG until it has ended */
bool child_exited_with(const child *ended, int status);

typedef struct {
    const char *input;
    double most_seconds;
    size_t output_limit;
    const atomic_bool *cancelled; /* or NULL */
} run_limits;

/* Runs a learner's program, whose whole process group is gone on return. False, with errno, if it
 * could not be run; ECANCELED also tells of a held signal such as Ctrl+C. Free `run` either way. */
bool child_run_within(const char *const *words, run_limits limits, child_run *run);
void child_run_free(child_run *freed);
