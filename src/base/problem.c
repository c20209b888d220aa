#include "base/problem.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

void problem_set(problem *why, bool usage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    why->usage = usage;
    /* Messages quote the user's files, which must not be able to drive a terminal. */
    utf8_make_printable(why->text);
}

void problem_prefix(problem *why, const char *format, ...) {
    const problem cause = *why;
    char prefix[PROBLEM_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);
    problem_set(why, cause.usage, "%s%s", prefix, cause.text);
}
