/* The first `count` tiles of a line, which must have that many, in fixed point. */
#pragma once

#include "simd.h"

#include <tilechase/tilechase.h>

enum { FIXED_POINT_STEPS = 46340 }; /* these are exact up to sqrt(2^31) steps */

void tc_fill_fixed(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
#if TC_HAS_SIMD
void tc_fill_sse2(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
void tc_fill_avx2(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
#endif
