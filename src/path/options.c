#include "options.h"

tc_options tc_defaults(void) {
    return (tc_options){.prey_pace = 2, .seed = 1, .max_steps = 1000};
}

static bool moves_valid(const tc_options *options) {
    for (size_t i = 0; options->prey == TC_PREY_MOVES && i < options->move_count; i++)
        if (!options->moves || options->moves[i] > TC_PAUSE)
            return false;
    return true;
}

bool tc_options_valid(const tc_options *options) {
    const bool needs_grid =
        options->method == TC_ASTAR || options->method == TC_JPS || options->prey != TC_PREY_STILL;
    return (unsigned)options->method <= TC_HUNT && (unsigned)options->tie <= TC_TIE_SYMMETRIC &&
           (unsigned)options->corners <= TC_CORNERS_CUT &&
           (unsigned)options->replan <= TC_REPLAN_NEVER &&
           (unsigned)options->prey <= TC_PREY_MOVES && options->prey_pace >= 1 &&
           options->max_steps >= 0 && (options->grid || !needs_grid) && moves_valid(options);
}

const char *tc_status_text(tc_status status) {
    switch (status) {
    case TC_OK: return "done";
    case TC_BAD_ARGUMENT: return "a tile or an option is not allowed";
    case TC_NO_MEMORY: return "out of memory";
    case TC_TOO_LONG: return "the chase is longer than 16,777,216 steps";
    case TC_NO_ROUTE: return "there is no route";
    }
    return "unknown status";
}
