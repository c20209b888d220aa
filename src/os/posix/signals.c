#include "os/signals.h"

#include <errno.h>
#include <glib.h>
#include <pthread.h>
#include <signal.h>

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* GLib's own watch, g_unix_signal_add, cannot take SIGQUIT. */
struct signal_watch {
    sigset_t awaited;
    void (*on_stop)(void);
    pthread_t thread;
};

void signals_prepare(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
}

static sigset_t set_of(signal_hold hold) {
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT(STOP_SIGNALS); i++)
        if (hold.held >> i & 1)
            sigaddset(&set, STOP_SIGNALS[i]);
    return set;
}

/* One that is blocked already is left out, so that holds nest. */
signal_hold signals_hold(void) {
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    signal_hold hold = {0};
    for (int i = 0; i < COUNT(STOP_SIGNALS); i++) {
        struct sigaction action;
        if (!sigismember(&blocked, STOP_SIGNALS[i]) &&
            sigaction(STOP_SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            hold.held |= 1U << i;
    }
    const sigset_t held = set_of(hold);
    pthread_sigmask(SIG_BLOCK, &held, NULL);
    return hold;
}

bool signals_pending(void) {
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < COUNT(STOP_SIGNALS); i++)
        if (sigismember(&pending, STOP_SIGNALS[i]))
            return true;
    return false;
}

void signals_release(signal_hold hold) {
    const sigset_t held = set_of(hold);
    pthread_sigmask(SIG_UNBLOCK, &held, NULL);
}

/* It is ignored by default, and nothing else here uses it. */
enum { END_OF_WATCH = SIGURG };

static void *await_signal(void *started) {
    const signal_watch *watch = started;
    int number;
    if (sigwait(&watch->awaited, &number) == 0 && number != END_OF_WATCH)
        watch->on_stop();
    return NULL;
}

signal_watch *signal_watch_start(signal_hold hold, void (*on_stop)(void), problem *error) {
    signal_watch *watch = g_new(signal_watch, 1);
    *watch = (signal_watch){.awaited = set_of(hold), .on_stop = on_stop};
    sigaddset(&watch->awaited, END_OF_WATCH);
    pthread_sigmask(SIG_BLOCK, &watch->awaited, NULL);
    errno = pthread_create(&watch->thread, NULL, await_signal, watch);
    if (errno == 0)
        return watch;
    (void)fail_errno(error, "problem.cannot-start-thread");
    g_free(watch);
    return NULL;
}

void signal_watch_stop(signal_watch *watch) {
    if (!watch)
        return;
    pthread_kill(watch->thread, END_OF_WATCH);
    pthread_join(watch->thread, NULL);
    g_free(watch);
}
