/* Long work is done in slices. Each loop subtracts an estimate of its time from a budget, and stops
 * once that is no longer positive, so any positive budget makes progress. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* One unit is about 4 ns. */
typedef int64_t work;

#define UNLIMITED_WORK INT64_MAX

enum { WORK_PER_EXPANSION = 64 }; /* one tile of A*, which is the unit of a caller's budget */

static inline work work_for(size_t budget) {
    const uint64_t expansions = budget;
    return expansions < UNLIMITED_WORK / WORK_PER_EXPANSION ? (work)expansions * WORK_PER_EXPANSION
                                                            : UNLIMITED_WORK;
}

/* Pays for as many of `wanted` items as the budget allows, and returns how many that is. */
static inline size_t afford(work *budget, size_t wanted, work each) {
    const uint64_t most = *budget > 0 ? (uint64_t)((*budget - 1) / each + 1) : 0;
    const size_t count = wanted < most ? wanted : (size_t)most;
    *budget -= (work)count * each;
    return count;
}
