#include "draw/line_break.h"

#include "base/utf8.h"

enum { FIRST_CJK = 0x2E80 };

static bool is_one_of(const char *marks, uint32_t character) {
    while (*marks)
        if (utf8_next(&marks) == character)
            return true;
    return false;
}

bool may_break_between(uint32_t before, bool spaced, uint32_t after) {
    static const char operators[] = "=<>≤≥−+";
    const bool in_tile = before == ',' && after >= '0' && after <= '9';
    if (after == ' ' || in_tile || (!spaced && before < FIRST_CJK && after < FIRST_CJK))
        return false;
    return !is_one_of(operators, before) && !is_one_of(operators, after) &&
           !is_one_of("，。、；：！？）》」』”’…,.;:!?)", after) &&
           !is_one_of("（《「『“‘(", before);
}
