#include "base/problem.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

void problem_set(problem *error, bool usage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->usage = usage;
    /* Messages quote the user's files, which must not be able to drive a terminal. */
    utf8_make_printable(error->text);
}

void problem_prefix(problem *error, const char *format, ...) {
    const problem cause = *error;
    char prefix[PROBLEM_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);
    problem_set(error, cause.usage, "%s%s", prefix, cause.text);
}
