#include "base/problem.h"

#include "base/error_translation.h"
#include "base/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Messages quote the user's files, which must not be able to drive a terminal. */
static void make_printable(problem *error) {
    utf8_make_printable(error->text);
    utf8_make_printable(error->chinese);
}

PRINTF_LIKE(3, 0)
static problem formatted(size_t size, bool usage, const char *format, va_list arguments) {
    problem made = {.usage = usage};
    error_translate(made.chinese, size, format, arguments);
    vsnprintf(made.text, size, format, arguments);
    return made;
}

static void append(char text[PROBLEM_SIZE], const char *more) {
    strncat(text, more, PROBLEM_SIZE - 1 - strlen(text));
}

/* The prefix gets half the space, so that a long file name cannot push out the cause. */
PRINTF_LIKE(2, 0)
static void add_prefix(problem *error, const char *format, va_list arguments) {
    problem whole = formatted(PROBLEM_SIZE / 2, error->usage, format, arguments);
    append(whole.text, error->text);
    append(whole.chinese, problem_text(error, LANG_ZH));
    make_printable(&whole);
    *error = whole;
}

void problem_set(problem *error, bool usage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *error = formatted(PROBLEM_SIZE, usage, format, arguments);
    va_end(arguments);
    make_printable(error);
}

void problem_prefix(problem *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_prefix(error, format, arguments);
    va_end(arguments);
}

void problem_set_errno(problem *error, const char *format, ...) {
    const int code = errno;
    error->usage = false;
    snprintf(error->text, sizeof error->text, "%s", strerror(code));
    error_translate_errno(error->chinese, sizeof error->chinese, code);
    va_list arguments;
    va_start(arguments, format);
    add_prefix(error, format, arguments);
    va_end(arguments);
    errno = code;
}

const char *problem_text(const problem *error, language in) {
    return in == LANG_ZH && *error->chinese ? error->chinese : error->text;
}
