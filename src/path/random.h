/* SplitMix64. Integers only, so that a seed means the same on every platform. */
#pragma once

#include <stdint.h>

static inline uint32_t next_random(uint64_t *state, uint32_t limit) {
    uint64_t mixed = *state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((mixed ^ mixed >> 31) % limit);
}
