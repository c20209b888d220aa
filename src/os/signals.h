/* Signals, or on Windows the console's events. Those that ask a program to stop can be held back,
 * so that it cleans up first. */
#pragma once

#include "base/problem.h"

/* Call it first. Makes a closed pipe or a file size limit fail the write, rather than end the
 * program, and makes sure that a child's exit status is not thrown away. */
void signals_prepare(void);

typedef struct {
    uintptr_t held; /* as each system keeps count */
} signal_hold;

/* For this thread and any that it starts. An ignored signal, as under nohup, stays ignored. */
signal_hold signals_hold(void);
bool signals_pending(void);             /* under any hold */
void signals_release(signal_hold hold); /* a pending one then takes its usual course */

typedef struct signal_watch signal_watch;

/* Calls `on_stop` from another thread, for the first held signal that comes. */
signal_watch *signal_watch_start(signal_hold hold, void (*on_stop)(void), problem *error);
void signal_watch_stop(signal_watch *watch); /* which may be NULL */
