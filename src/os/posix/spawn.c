#include "os/spawn.h"
#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CLOSED = -1, CHUNK = 1 << 16 };

const char PROGRAM_ENDING[] = "";

struct spawned {
    GPid id;
    int pipes[CHILD_STREAM_COUNT];
};

bool program_is_installed(const char *name) {
    g_autofree char *path = g_find_program_in_path(name);
    return path != NULL;
}

const char *program_named(const char *usual) {
    return usual;
}

bool process_has_ended(long id) {
    return kill((pid_t)id, 0) != 0 && errno == ESRCH;
}

/* The child would inherit the signals that this program blocks and ignores. */
static void set_up_child(void *unused) {
    (void)unused;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0);
}

static int errno_of(const GError *failure) {
    switch (failure->code) {
    case G_SPAWN_ERROR_NOENT: return ENOENT;
    case G_SPAWN_ERROR_ACCES: return EACCES;
    case G_SPAWN_ERROR_NOEXEC: return ENOEXEC;
    case G_SPAWN_ERROR_NOTDIR: return ENOTDIR;
    case G_SPAWN_ERROR_LOOP: return ELOOP;
    case G_SPAWN_ERROR_NAMETOOLONG: return ENAMETOOLONG;
    case G_SPAWN_ERROR_TXTBUSY: return ETXTBSY;
    case G_SPAWN_ERROR_NOMEM: return ENOMEM;
    case G_SPAWN_ERROR_FORK: return EAGAIN;
    default: return EIO;
    }
}

/* GLib would give such a file to the shell, though it may well be Python. */
static bool is_script_without_interpreter(const char *name) {
    g_autofree char *path = g_find_program_in_path(name);
    FILE *file = path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char start[BUFSIZ] = "";
    const size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return !memchr(start, '\0', size) && memcmp(start, "#!", 2) != 0;
}

/* Returns 0 or an error number. */
static int start(spawned *made, const char *const *words, child_options options) {
    if (is_script_without_interpreter(words[0]))
        return ENOEXEC;
    g_auto(GStrv) variables =
        options.speaks_utf8 ? g_environ_setenv(g_get_environ(), "CHARSET", "UTF-8", TRUE) : NULL;
    const bool heard = options.output_limit > 0;
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                              (heard ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL);
    g_autoptr(GError) failure = NULL;
    int *pipes = made->pipes;
    const bool started = g_spawn_async_with_pipes_and_fds(
        NULL, words, (const char *const *)variables, flags, set_up_child, NULL, CLOSED, CLOSED,
        CLOSED, NULL, NULL, 0, &made->id, options.takes_input ? &pipes[CHILD_INPUT] : NULL,
        heard ? &pipes[CHILD_OUTPUT] : NULL, heard ? &pipes[CHILD_ERRORS] : NULL, &failure);
    return started ? 0 : errno_of(failure);
}

spawned *spawn(const char *const *words, child_options options) {
    signals_prepare();
    spawned made = {.pipes = {CLOSED, CLOSED, CLOSED}};
    errno = start(&made, words, options);
    if (errno != 0)
        return NULL;
    if (options.takes_input)
        fcntl(made.pipes[CHILD_INPUT], F_SETFL, O_NONBLOCK);
    return g_memdup2(&made, sizeof made);
}

/* The child is left unreaped, so that its number still names its group and nothing else. */
bool spawn_has_ended(const spawned *running, child_run *run) {
    siginfo_t state = {0};
    if (waitid(P_PID, (id_t)running->id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || !state.si_pid)
        return false;
    run->ending = state.si_code == CLD_EXITED ? CHILD_EXITED : CHILD_CRASHED;
    run->code = state.si_status;
    return true;
}

void spawn_kill(const spawned *leader) {
    kill(-leader->id, SIGKILL);
    kill(leader->id, SIGKILL); /* in case it has left the group */
}

void spawn_free(spawned *ended) {
    while (waitpid(ended->id, NULL, 0) < 0 && errno == EINTR)
        continue;
    for (child_stream stream = CHILD_INPUT; stream < CHILD_STREAM_COUNT; stream++)
        pipe_close(ended, stream);
    g_free(ended);
}

unsigned pipes_wait(spawned *of, bool has_input, int milliseconds) {
    GPollFD pipes[CHILD_STREAM_COUNT] = {{has_input ? of->pipes[CHILD_INPUT] : CLOSED, G_IO_OUT, 0},
                                         {of->pipes[CHILD_OUTPUT], G_IO_IN, 0},
                                         {of->pipes[CHILD_ERRORS], G_IO_IN, 0}};
    unsigned ready = 0;
    if (g_poll(pipes, CHILD_STREAM_COUNT, milliseconds) > 0)
        for (int i = 0; i < CHILD_STREAM_COUNT; i++)
            ready |= pipes[i].revents ? 1U << i : 0;
    return ready;
}

size_t pipe_write(spawned *to, const char *bytes, size_t size) {
    const ssize_t written = write(to->pipes[CHILD_INPUT], bytes, size);
    if (written < 0 && errno != EAGAIN && errno != EINTR)
        pipe_close(to, CHILD_INPUT);
    return written > 0 ? (size_t)written : 0;
}

size_t pipe_read(spawned *from, child_stream stream, buffer *record) {
    char bytes[CHUNK];
    const ssize_t size = read(from->pipes[stream], bytes, sizeof bytes);
    if (size == 0 || (size < 0 && errno != EINTR))
        pipe_close(from, stream);
    if (size > 0 && record)
        buffer_add(record, bytes, (size_t)size);
    return size > 0 ? (size_t)size : 0;
}

bool pipe_is_open(const spawned *of, child_stream stream) {
    return of->pipes[stream] != CLOSED;
}

void pipe_close(spawned *of, child_stream stream) {
    if (pipe_is_open(of, stream))
        g_close(of->pipes[stream], NULL);
    of->pipes[stream] = CLOSED;
}
