/* cmocka, and the few things that every test wants. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#ifdef WITHOUT_CMOCKA
#include "support/without_cmocka.h"
#else
#include <cmocka.h>
#undef fail /* the program's headers have a fail() of their own */
#undef fail_msg
#define stop_test() (_fail(__FILE__, __LINE__), abort())
#endif

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <tilechase/tilechase.h>

#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), stop_test())

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test(name)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define T(col, row) ((tc_tile){col, row})
#define assert_tile(actual, expected) check_tile(actual, expected, __FILE__, __LINE__)
#define assert_near(actual, expected, slack)                                                       \
    assert_true(fabs((double)(actual) - (expected)) <= (slack))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_tile(tc_tile actual, tc_tile expected, const char *file, int line) {
    if (actual.col != expected.col || actual.row != expected.row)
        fail_msg("%s:%d: %d,%d is not %d,%d", file, line, actual.col, actual.row, expected.col,
                 expected.row);
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part))
        fail_msg("%s:%d: \"%s\" lacks \"%s\"", file, line, text, part);
}

/* A seeded linear congruential generator, so that a failure repeats. */
static inline uint32_t random_bits(uint64_t *seed) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*seed >> 32);
}

static inline int32_t random_below(uint64_t *seed, int32_t limit) {
    return (int32_t)(random_bits(seed) % (uint32_t)limit);
}

static inline tc_tile random_tile(uint64_t *seed, tc_tile size) {
    const int32_t col = random_below(seed, size.col);
    return (tc_tile){col, random_below(seed, size.row)};
}
