#include "window/signal_watch.h"

#include "export/stop_signals.h"

#include <SDL.h>
#include <errno.h>

/* Ends the watching thread. It is ignored by default, and nothing else here uses it. */
enum { END_OF_WATCH = SIGURG };

void signal_watch_prepare(signal_watch *watch) {
    *watch = (signal_watch){.awaited = stop_signals_hold(NULL)};
    sigaddset(&watch->awaited, END_OF_WATCH);
    pthread_sigmask(SIG_BLOCK, &watch->awaited, NULL);
}

static void *await_signal(void *awaited) {
    int number;
    if (sigwait(awaited, &number) == 0 && number != END_OF_WATCH)
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return NULL;
}

bool signal_watch_start(signal_watch *watch, problem *error) {
    errno = pthread_create(&watch->thread, NULL, await_signal, &watch->awaited);
    watch->running = errno == 0;
    return watch->running || fail_errno(error, "cannot start a thread: ");
}

void signal_watch_stop(signal_watch *watch) {
    if (!watch->running)
        return;
    pthread_kill(watch->thread, END_OF_WATCH);
    pthread_join(watch->thread, NULL);
    watch->running = false;
}
