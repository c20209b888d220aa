#include "os/process.h"

#include "os/signals.h"
#include "os/system.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

enum { POLL_MS = 5, LINGER_SECONDS = 1 };

struct child {
    spawned *process;
    const char *input;
    size_t unread, output_limit;
    child_run run;
};

child *child_start(const char *const *words, child_options options) {
    const child made = {spawn(words, options), .output_limit = options.output_limit,
                        .run.ending = CHILD_HUNG};
    return made.process ? g_memdup2(&made, sizeof made) : NULL;
}

void child_free(child *freed) {
    if (!freed)
        return;
    if (freed->run.ending == CHILD_HUNG)
        spawn_kill(freed->process);
    spawn_free(freed->process);
    child_run_free(&freed->run);
    g_free(freed);
}

void child_feed(child *to, const void *bytes, size_t size) {
    to->input = bytes;
    to->unread = size;
}

size_t child_unread(const child *to) {
    return to->unread;
}

void child_end_input(child *to) {
    pipe_close(to->process, CHILD_INPUT);
}

static bool is_silent(const child *running) {
    return !pipe_is_open(running->process, CHILD_OUTPUT) &&
           !pipe_is_open(running->process, CHILD_ERRORS);
}

/* True if it recorded something. */
static bool read_some(child *from, child_stream stream) {
    buffer *record = stream == CHILD_OUTPUT ? &from->run.output : &from->run.errors;
    const bool has_room = record->size <= from->output_limit && !record->failed;
    return pipe_read(from->process, stream, has_room ? record : NULL) > 0 && has_room;
}

bool child_poll(child *running) {
    bool more = !spawn_has_ended(running->process, &running->run);
    if (!more && is_silent(running))
        return false;
    /* One that has closed its output is usually about to end. */
    const unsigned ready =
        pipes_wait(running->process, running->unread > 0, is_silent(running) ? 1 : POLL_MS);
    if (ready >> CHILD_INPUT & 1) {
        const size_t size = pipe_write(running->process, running->input, running->unread);
        child_feed(running, running->input + size, running->unread - size);
    }
    for (child_stream stream = CHILD_OUTPUT; stream < CHILD_STREAM_COUNT; stream++)
        if ((ready >> stream & 1) && read_some(running, stream))
            more = true;
    return more;
}

bool child_wait(child *running, double most_seconds, const atomic_bool *cancelled) {
    const double deadline = clock_seconds() + most_seconds;
    while (!*cancelled && clock_seconds() < deadline) {
        if (!running->unread)
            child_end_input(running);
        if (!child_poll(running))
            return true;
    }
    return false;
}

const child_run *child_result(const child *from) {
    return &from->run;
}

bool child_exited_with(const child *ended, int status) {
    return ended->run.ending == CHILD_EXITED && ended->run.code == status;
}

static bool is_called_off(const atomic_bool *cancelled) {
    return (cancelled && *cancelled) || signals_pending();
}

static child_ending watch(child *running, double deadline, const atomic_bool *cancelled) {
    const child_run *run = &running->run;
    while (!is_called_off(cancelled) && clock_seconds() < deadline) {
        if (!running->unread)
            child_end_input(running);
        const bool had_ended = run->ending != CHILD_HUNG;
        child_poll(running);
        if (MAX(run->output.size, run->errors.size) > running->output_limit)
            return CHILD_FLOODED;
        if (run->ending == CHILD_HUNG)
            continue;
        if (is_silent(running))
            return run->ending;
        if (!had_ended)
            deadline = clock_seconds() + LINGER_SECONDS;
    }
    return run->ending == CHILD_EXITED ? CHILD_LINGERED : run->ending;
}

bool child_run_within(const char *const *words, run_limits limits, child_run *run) {
    *run = (child_run){0};
    const double started = clock_seconds();
    child *running = child_start(
        words, (child_options){.takes_input = true, .output_limit = limits.output_limit});
    const int failure = errno;
    if (running) {
        child_feed(running, limits.input, strlen(limits.input));
        running->run.ending = watch(running, started + limits.most_seconds, limits.cancelled);
        spawn_kill(running->process);
        *run = running->run;
        running->run.output = running->run.errors = (buffer){0};
        child_free(running);
    }
    run->seconds = clock_seconds() - started;
    errno = !running ? failure : run->output.failed || run->errors.failed ? ENOMEM : 0;
    if (is_called_off(limits.cancelled))
        errno = ECANCELED;
    return errno == 0;
}

void child_run_free(child_run *freed) {
    buffer_free(&freed->output);
    buffer_free(&freed->errors);
}
