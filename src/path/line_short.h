#pragma once

#include "simd.h"

#include <tilechase/tilechase.h>

#if TC_HAS_SIMD
enum { SHORT_LINE_LEAST = 4, SHORT_LINE_TILES = 32 };

/* Needs AVX2, and `count` must be the whole line and within those two. */
void tc_fill_short(tc_tile from, tc_tile to, tc_tie tie, tc_tile *tiles, size_t count);
#endif
