#include "draw/line_break.h"

enum { FIRST_CJK = 0x2E80 };

static bool is_one_of(const uint_least32_t *marks, uint32_t character) {
    for (; *marks; marks++)
        if (*marks == character)
            return true;
    return false;
}

bool is_closing_mark(uint32_t character) {
    return is_one_of(U"，。、；：！？）》」』”’…,.;:!?)", character);
}

bool may_break_between(uint32_t before, bool spaced, uint32_t after) {
    static const uint_least32_t operators[] = U"=<>≤≥−+";
    const bool in_tile = before == ',' && after >= '0' && after <= '9';
    if (after == ' ' || in_tile || (!spaced && before < FIRST_CJK && after < FIRST_CJK))
        return false;
    return !is_one_of(operators, before) && !is_one_of(operators, after) &&
           !is_closing_mark(after) && !is_one_of(U"（《「『“‘(", before);
}
