/* How much long work is done between two looks at the clock. */
#pragma once

#include <tilechase/tilechase.h>

enum { WORK_BUDGET = 2048 }; /* of the library's units: about half a millisecond */

/* On a large board, a search or a field can touch a new page of memory with every tile. */
static inline size_t slice_budget(tc_tile board_size) {
    enum { LARGE_AREA = 1024 * 1024, SLOWER_BY = 8 };
    return board_size.col * board_size.row > LARGE_AREA ? WORK_BUDGET / SLOWER_BY : WORK_BUDGET;
}
