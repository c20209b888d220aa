#include "base/error_translation.h"

#include "base/assets.h"

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char STANDARD_INPUT[] = "standard input";

enum { ENTRY_SIZE = 1024, CONVERSION_SIZE = 16 };

static bool find_entry(const char *english, char chinese[ENTRY_SIZE]) {
    char key[ENTRY_SIZE];
    snprintf(key, sizeof key, "\nen \"%s\"", english);
    const char *line = asset_text("translations/zh-errors.txt");
    while ((line = strstr(line, key))) {
        line += strlen(key);
        if (*line != '\r' && *line != '\n')
            continue;
        line = strchr(line, '"') + 1;
        snprintf(chinese, ENTRY_SIZE, "%.*s", (int)strcspn(line, "\r\n") - 1, line);
        return true;
    }
    return false;
}

static size_t conversion_size(const char *percent) {
    return 2 + strspn(percent + 1, "0123456789$+-# .*hlzj");
}

/* Copies the next conversion that takes an argument, and moves past it. */
static bool next_conversion(const char **format, char conversion[CONVERSION_SIZE]) {
    const char *percent = strchr(*format, '%');
    while (percent && percent[1] == '%')
        percent = strchr(percent + 2, '%');
    if (!percent)
        return false;
    *format = percent + conversion_size(percent);
    snprintf(conversion, CONVERSION_SIZE, "%.*s", (int)(*format - percent), percent);
    return true;
}

/* Moves past one conversion's arguments. Returns the string, if it is for one. */
static const char *take_argument(const char *conversion, va_list *arguments) {
    for (const char *star = conversion; (star = strchr(star + 1, '*'));)
        (void)va_arg(*arguments, int);
    if (strchr(conversion, 's'))
        return va_arg(*arguments, const char *);
    // NOLINTBEGIN(bugprone-branch-clone): the branches differ in the type that they take
    if (strpbrk(conversion, "efg"))
        (void)va_arg(*arguments, double);
    else if (strchr(conversion, 'z'))
        (void)va_arg(*arguments, size_t);
    else if (strstr(conversion, "ll") || strchr(conversion, 'j'))
        (void)va_arg(*arguments, long long);
    else if (strchr(conversion, 'l'))
        (void)va_arg(*arguments, long);
    else
        (void)va_arg(*arguments, int);
    // NOLINTEND(bugprone-branch-clone)
    return NULL;
}

static void write_next(char *text, size_t size, const char *conversion, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* it is part of a checked format */
    vsnprintf(text, size, conversion, copy);
#pragma GCC diagnostic pop
    va_end(copy);
}

/* The English format, which the compiler has checked, gives every type. So a mistake in the table
 * cannot misread an argument. */
static void write_argument(char *text, size_t size, const char *format, long position,
                           va_list arguments) {
    char conversion[CONVERSION_SIZE];
    char name[ENTRY_SIZE];
    va_list rest;
    va_copy(rest, arguments);
    for (long i = 1; i <= position && next_conversion(&format, conversion); i++) {
        if (i == position)
            write_next(text, size, conversion, rest);
        if (take_argument(conversion, &rest) == STANDARD_INPUT && i == position &&
            find_entry(STANDARD_INPUT, name))
            snprintf(text, size, "%s", name);
    }
    va_end(rest);
}

void error_translate(char *text, size_t size, const char *format, va_list arguments) {
    char entry[ENTRY_SIZE];
    const char *next = find_entry(format, entry) ? entry : format;
    long position = 0;
    *text = '\0';
    for (size_t used = 0; *next && used + 1 < size; used += strlen(text + used)) {
        if (*next != '%' || next[1] == '%' || !next[1]) {
            snprintf(text + used, size - used, "%c", *next);
            next += *next == '%' && next[1] ? 2 : 1;
            continue;
        }
        char *end;
        const long stated = strtol(next + 1, &end, 10);
        position = *end == '$' ? stated : position + 1;
        if (strncmp(end + (*end == '$'), ".0s", strlen(".0s")) != 0)
            write_argument(text + used, size - used, format, position, arguments);
        next += conversion_size(next);
    }
}

#define NAMED(code)                                                                                \
    { code, #code }

void error_translate_errno(char *text, size_t size, int code) {
    // clang-format off
    static const struct { int code; const char *name; } known[] = {
        NAMED(EACCES), NAMED(EBUSY), NAMED(EDQUOT), NAMED(EEXIST), NAMED(EFBIG), NAMED(EINVAL),
        NAMED(EIO), NAMED(EISDIR), NAMED(ELOOP), NAMED(EMFILE), NAMED(ENAMETOOLONG), NAMED(ENFILE),
        NAMED(ENOENT), NAMED(ENOMEM), NAMED(ENOSPC), NAMED(ENOTDIR), NAMED(ENOTEMPTY), NAMED(EPERM),
        NAMED(EPIPE), NAMED(EROFS), NAMED(ESTALE), NAMED(ETXTBSY), NAMED(EXDEV)};
    // clang-format on
    char entry[ENTRY_SIZE] = "";
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (known[i].code == code && find_entry(known[i].name, entry)) {
            snprintf(text, size, "%s", entry);
            return;
        }
    }
    (void)find_entry("system error", entry);
    snprintf(text, size, "%.200s %d", entry, code);
}
