/* Whether this compiler and processor can build the SSE2 and AVX2 lines. */
#pragma once

#if defined(__GNUC__) && defined(__SSE2__)
#define TC_HAS_SIMD 1
#define AVX2 __attribute__((target("avx2")))
#else
#define TC_HAS_SIMD 0
#endif
