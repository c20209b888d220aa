#include "terminal/progress_bar.h"

#include "os/console.h"
#include "os/system.h"

#include <string.h>

static const double FIRST_DELAY = 0.25; /* seconds */
static const double INTERVAL = 0.1;
static const char ERASE_TO_END[] = "\033[K";

progress_bar progress_bar_start(void) {
    return (progress_bar){.on_terminal = console_shows_errors(),
                          .next_update = clock_seconds() + FIRST_DELAY};
}

bool progress_bar_is_due(const progress_bar *bar) {
    return bar->on_terminal && clock_seconds() >= bar->next_update;
}

void progress_bar_show(progress_bar *bar, double part, const char *detail) {
    static const char full[] = "####################";
    const int width = (int)strlen(full);
    console_print(stderr, "\r[%-*.*s] %s%s", width, (int)(width * part), full, detail,
                  ERASE_TO_END);
    bar->shown = true;
    bar->next_update = clock_seconds() + INTERVAL;
}

void progress_bar_end(const progress_bar *bar) {
    if (bar->shown)
        console_print(stderr, "\r%s", ERASE_TO_END);
}
