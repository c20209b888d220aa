#include "scene/status.h"

bool fail_status(problem *error, tc_status status) {
    switch (status) {
    case TC_NO_MEMORY: return out_of_memory(error);
    case TC_TOO_LONG:
        return fail(error,
                    "the chase is longer than 16,777,216 steps, counting those of a pack together");
    case TC_NO_ROUTE: return fail(error, "there is no route");
    case TC_UNFINISHED: return fail(error, "the work is not finished");
    case TC_NEEDS_MOVE: return fail(error, "the prey's next move is needed");
    case TC_OK:
    case TC_BAD_ARGUMENT: break;
    }
    return fail(error, "a tile or an option is not allowed");
}
