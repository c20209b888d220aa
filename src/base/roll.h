#pragma once

#include <stdint.h>

/* A seeded random number from 0 up to, but not including, `limit`. */
static inline int32_t roll(uint64_t *seed, int32_t limit) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int32_t)((*seed >> 33) % (uint64_t)limit);
}
