/* Turns a stop signal into SDL_QUIT, so that the window closes in the usual way. */
#pragma once

#include "base/problem.h"

#include <pthread.h>
#include <signal.h>

typedef struct {
    sigset_t awaited;
    pthread_t thread;
    bool running;
} signal_watch;

/* Call before any thread starts, SDL's included. The signals stay blocked until the program ends,
 * so a second one cannot cut short the saving that the first began. */
void signal_watch_prepare(signal_watch *watch);
bool signal_watch_start(signal_watch *watch, problem *error); /* once SDL takes events */
void signal_watch_stop(signal_watch *watch);                  /* before the window closes */
