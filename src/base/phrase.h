/* Short text returned by value, so that numbers can be formatted in the middle of a call. */
#pragma once

#include "base/problem.h"

#include <stdint.h>

typedef struct {
    char text[96];
} phrase;

phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);
phrase phrase_int(int64_t value);
phrase phrase_decimal(double value, int places);     /* no exponent and no trailing zeros */
phrase phrase_fraction(int64_t top, int64_t bottom); /* lowest terms; bottom must be positive */
phrase phrase_typeset(phrase number);                /* a true minus sign for the hyphen */
