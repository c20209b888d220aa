#include "base/phrase.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

phrase phrase_of(const char *format, ...) {
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

phrase phrase_int(int64_t value) {
    return phrase_of("%" PRId64, value);
}

phrase phrase_decimal(double value, int places) {
    phrase made = phrase_of("%.*f", places, value);
    char *end = made.text + strlen(made.text);
    while (places > 0 && end[-1] == '0')
        *--end = '\0';
    if (end[-1] == '.')
        end[-1] = '\0';
    return strcmp(made.text, "-0") == 0 ? phrase_int(0) : made;
}

phrase phrase_fraction(int64_t top, int64_t bottom) {
    int64_t divisor = bottom;
    for (int64_t rest = top < 0 ? -top : top; rest;) {
        const int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if (divisor == bottom)
        return phrase_int(top / bottom);
    return phrase_of("%" PRId64 "/%" PRId64, top / divisor, bottom / divisor);
}

phrase phrase_typeset(phrase number) {
    return number.text[0] == '-' ? phrase_of("−%s", number.text + 1) : number;
}
