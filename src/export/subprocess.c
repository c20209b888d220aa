#include "export/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT: POSIX declares it in no header

/* Like the posix_spawn calls, these return 0 or an error number. */

static int redirect(posix_spawn_file_actions_t *actions, int from, int to) {
    return from == NO_STREAM ? posix_spawn_file_actions_addopen(actions, to, "/dev/null", O_RDWR, 0)
                             : posix_spawn_file_actions_adddup2(actions, from, to);
}

/* A child would inherit the signals that this program blocks and ignores. */
static int reset_signals(posix_spawnattr_t *attributes) {
    sigset_t none;
    sigset_t ignored;
    sigemptyset(&none);
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    int failure = posix_spawnattr_setsigmask(attributes, &none);
    failure = failure ? failure : posix_spawnattr_setsigdefault(attributes, &ignored);
    return failure ? failure
                   : posix_spawnattr_setflags(attributes,
                                              POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
}

static int spawn(const char *const *words, const posix_spawn_file_actions_t *actions,
                 pid_t *started) {
    /* posix_spawnp changes no argument, though its type does not say so. */
    char *const *arguments;
    memcpy(&arguments, &words, sizeof arguments);
    posix_spawnattr_t attributes;
    int failure = posix_spawnattr_init(&attributes);
    if (failure)
        return failure;
    failure = reset_signals(&attributes);
    if (!failure)
        failure = posix_spawnp(started, words[0], actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

bool subprocess_start_logged(const char *const *words, int input, int output, int errors,
                             pid_t *started) {
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (!failure) {
        failure = redirect(&actions, input, STDIN_FILENO);
        failure = failure ? failure : redirect(&actions, output, STDOUT_FILENO);
        failure = failure ? failure : redirect(&actions, errors, STDERR_FILENO);
        failure = failure ? failure : spawn(words, &actions, started);
        posix_spawn_file_actions_destroy(&actions);
    }
    errno = failure;
    return !failure;
}

/* Standard error is closed off too: a clipboard tool outlives us, and would hold a pipe open. */
bool subprocess_start(const char *const *words, int input, int output, pid_t *started) {
    return subprocess_start_logged(words, input, output, NO_STREAM, started);
}

int subprocess_status(pid_t child) {
    int status;
    const pid_t ended = waitpid(child, &status, WNOHANG);
    if (ended == 0)
        return STILL_RUNNING;
    return ended == child && WIFEXITED(status) ? WEXITSTATUS(status) : ENDED_BY_SIGNAL;
}

void subprocess_kill(pid_t child) {
    kill(child, SIGKILL);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
}
