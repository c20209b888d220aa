/* Short text returned by value, so that numbers can be formatted in the middle of a call. */
#pragma once

#include <stdint.h>

/* Named so, GCC checks against C99 even where the system's own printf is older. */
#if defined(__GNUC__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    char text[96];
} phrase;

phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);
phrase phrase_excerpt(const char *typed); /* as much of a user's text as a message quotes */
phrase phrase_int(int64_t value);
phrase phrase_pair(int32_t first, char between, int32_t second);
phrase phrase_decimal(double value, int places);     /* no exponent and no trailing zeros */
phrase phrase_fraction(int64_t top, int64_t bottom); /* lowest terms; bottom must be positive */
phrase phrase_typeset(phrase number);                /* a true minus sign for the hyphen */
