/* A short line is mostly set-up, and a wrong guess at where its loop ends. So this variant uses the
 * idea of line_tuned.c in 8.24 fixed point, sets up both axes at once, and has no loop end to
 * guess. */
#include "line_short.h"

#if TC_HAS_SIMD

#include <immintrin.h>
#include <limits.h>

/* The slopes gather at most 31² of error, and a position that is not a tie is 2^24 / 62 from one.
 */
enum { POINT = 24, ONE = 1 << POINT, TIE_BIAS = 1024, GROUP = 4 };

/* Compilers turn the obvious way back into a branch. */
static inline ptrdiff_t least_of(ptrdiff_t a, ptrdiff_t b) {
    return b + ((a - b) & ((a - b) >> (sizeof a * CHAR_BIT - 1)));
}

static inline AVX2 __m256i four_of(tc_tile tile) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)&tile));
}

static inline AVX2 void store_group(tc_tile *tiles, __m256i start, __m256i offsets) {
    _mm256_storeu_si256((void *)tiles, _mm256_add_epi32(start, _mm256_srai_epi32(offsets, POINT)));
}

AVX2 void tc_fill_short(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count) {
    const int32_t dx = (int32_t)count - 1;
    const ptrdiff_t last = (ptrdiff_t)count - GROUP;
    const bool stays = tie == TC_TIE_SYMMETRIC
                           ? (to.row - from.row == -dx) | (to.col - from.col == -dx)
                           : tie == TC_TIE_STAY;
    const __m256i start = four_of(from);
    const __m256i line = _mm256_sub_epi32(four_of(to), start);
    const __m256i slope = _mm256_mullo_epi32(line, _mm256_set1_epi32(ONE / dx + 1));
    const __m256i backward = _mm256_srli_epi32(_mm256_srai_epi32(line, 31), 32 - POINT);
    const __m256i half = _mm256_xor_si256(_mm256_set1_epi32(ONE / 2 - stays * TIE_BIAS), backward);
    const __m256i first =
        _mm256_add_epi32(half, _mm256_mullo_epi32(slope, _mm256_set_epi32(3, 3, 2, 2, 1, 1, 0, 0)));

    /* Groups past the end land where the last group then goes. */
    __m256i offsets = first;
    for (ptrdiff_t i = 0; i < SHORT_LINE_TILES - GROUP; i += GROUP) {
        store_group(tiles + least_of(i, last), start, offsets);
        offsets = _mm256_add_epi32(offsets, _mm256_slli_epi32(slope, 2));
    }
    store_group(
        tiles + last, start,
        _mm256_add_epi32(first, _mm256_mullo_epi32(slope, _mm256_set1_epi32((int32_t)last))));
}

#endif
