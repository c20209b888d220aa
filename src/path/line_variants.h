/* The ways tc_line can fill its tiles. Each writes the first `count` tiles of the line, which must
 * have that many, and the tests hold them all equal to the plain loop. */
#pragma once

#include <tilechase/tilechase.h>

#if defined(__GNUC__) && defined(__SSE2__)
#define TC_HAS_SIMD 1
#else
#define TC_HAS_SIMD 0
#endif

enum { FIXED_POINT_STEPS = 46340 }; /* the tuned variants are exact up to sqrt(2^31) steps */

void tc_fill_plain(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
void tc_fill_fixed(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
#if TC_HAS_SIMD
#define AVX2 __attribute__((target("avx2")))

void tc_fill_sse2(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
void tc_fill_avx2(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);

enum { SHORT_LINE_LEAST = 4, SHORT_LINE_TILES = 32 };
/* Needs AVX2, and `count` must be the whole line and within those two. */
void tc_fill_short(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
#endif
