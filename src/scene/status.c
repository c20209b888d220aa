#include "scene/status.h"

bool fail_status(problem *error, tc_status status) {
    if (status == TC_NO_MEMORY)
        return out_of_memory(error);
    if (status == TC_TOO_LONG)
        return fail(error, "the chase is longer than 16,777,216 steps");
    if (status == TC_NO_ROUTE)
        return fail(error, "there is no route");
    return fail(error, "a tile or an option is not allowed");
}
