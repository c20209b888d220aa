#include "options.h"

tc_options tc_defaults(void) {
    return (tc_options){.method = TC_BRESENHAM, .tie = TC_TIE_STEP};
}

bool tc_options_valid(const tc_options *options) {
    return (unsigned)options->method <= TC_FLOAT && (unsigned)options->tie <= TC_TIE_SYMMETRIC;
}

const char *tc_status_text(tc_status status) {
    switch (status) {
    case TC_OK: return "done";
    case TC_BAD_ARGUMENT: return "a tile or an option is not allowed";
    case TC_NO_MEMORY: return "out of memory";
    case TC_TOO_LONG: return "the chase is longer than 16,777,216 steps";
    }
    return "unknown status";
}
