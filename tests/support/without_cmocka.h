/* The little of cmocka that the tests use, for a cross build, which has none. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

#define cmocka_unit_test(name)                                                                     \
    { #name, name }
#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define stop_test() (print_error("failed at %s:%d\n", __FILE__, __LINE__), abort())
#define assert_true(condition) ((condition) ? (void)0 : stop_test())
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_int_equal(a, b) assert_true((intmax_t)(a) == (intmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((intmax_t)(a) != (intmax_t)(b))
#define assert_in_range(value, least, most)                                                        \
    assert_true((intmax_t)(value) >= (intmax_t)(least) && (intmax_t)(value) <= (intmax_t)(most))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    run_all(tests, sizeof(tests) / sizeof((tests)[0]))

static inline int run_all(const struct CMUnitTest *tests, size_t count) {
    for (size_t i = 0; i < count; i++)
        tests[i].run(NULL);
    printf("%d passed, 0 failed\n", (int)count);
    return 0;
}
