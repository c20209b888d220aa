/* A failure, in words for the user. */
#pragma once

#include <stdbool.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { PROBLEM_SIZE = 1024, PATH_SIZE = 4096 };

typedef struct {
    bool usage; /* the command line was wrong, rather than a file or the system */
    char text[PROBLEM_SIZE];
} problem;

void problem_set(problem *error, bool usage, const char *format, ...) PRINTF_LIKE(3, 4);
void problem_prefix(problem *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* These are false, so that `return fail(why, ...)` reports and returns in one line. */
#define fail(error, ...) (problem_set(error, false, __VA_ARGS__), false)
#define misuse(error, ...) (problem_set(error, true, __VA_ARGS__), false)
#define out_of_memory(error) fail(error, "out of memory")
