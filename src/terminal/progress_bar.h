/* A bar on standard error, shown only on a terminal and only once the work has proved slow. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool on_terminal;
    int columns;        /* the most that it has covered */
    double next_update; /* in seconds */
} progress_bar;

progress_bar progress_bar_start(void);
bool progress_bar_is_due(const progress_bar *bar);
void progress_bar_show(progress_bar *bar, double part, const char *detail);
void progress_bar_end(const progress_bar *bar);
