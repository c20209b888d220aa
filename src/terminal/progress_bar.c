#include "terminal/progress_bar.h"

#include "os/system.h"
#include "terminal/text.h"

#include <string.h>

static const double FIRST_DELAY = 0.25; /* seconds */
static const double INTERVAL = 0.1;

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
    const int columns = width + (int)strlen("[] ") + display_width(detail);
    bar->columns = columns > bar->columns ? columns : bar->columns;
    console_print(stderr, "\r[%-*.*s] %s%*s", width, (int)(width * part), full, detail,
                  bar->columns - columns, "");
    bar->next_update = clock_seconds() + INTERVAL;
}

void progress_bar_end(const progress_bar *bar) {
    if (bar->columns > 0)
        console_print(stderr, "\r%*s\r", bar->columns, "");
}
