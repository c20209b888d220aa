#pragma once

#include <stdint.h>

enum { WORD_BITS = 64, WORD_SHIFT = 6 };

/* Positions of the lowest and the highest set bit of a word that is not 0. */
#if defined(__GNUC__)
static inline int lowest_bit(uint64_t word) {
    return __builtin_ctzll(word);
}

static inline int highest_bit(uint64_t word) {
    return WORD_BITS - 1 - __builtin_clzll(word);
}
#else
static inline int highest_bit(uint64_t word) {
    int position = 0;
    while (word >>= 1)
        position++;
    return position;
}

static inline int lowest_bit(uint64_t word) {
    return highest_bit(word & (0 - word));
}
#endif
