#include "formats/steps/prompts.h"

#include <string.h>

static const char CLOSING_MARKS[] = ":?>=";

/* A prompt with no colon runs to the end of the line, or to a tile in brackets. */
static const char *prompt_end(text_span rest) {
    for (const char *at = rest.at; at < rest.end; at++)
        if (is_one_of(*at, CLOSING_MARKS))
            return at + 1;
    for (const char *at = rest.at; at < rest.end; at++)
        if (is_one_of(*at, "([") && is_digit(at[strspn(at, "([ -")]))
            return at;
    return rest.end;
}

text_span without_prompts(text_span line) {
    for (const char *at = line.at; at < line.end;) {
        /* Looking up every word would double the time that a long log takes. */
        const bool is_inside = at > line.at && is_letter(at[-1]);
        if (is_letter(*at) ? is_inside || !is_one_of(*at, "EeIi") : !word_starts(at)) {
            at++;
        } else if (word_read(&at) & WORD_PROMPT) {
            const char *end = prompt_end((text_span){at, line.end});
            /* "Input: (0,0) (7,3)" only repeats what was typed. */
            line.at = at = *at == ':' && line.at + strlen("input") == at ? line.end : end;
        }
    }
    return line;
}

text_span after_last_prompt(text_span line) {
    const char *at = line.end;
    while (at > line.at && !is_one_of(at[-1], CLOSING_MARKS))
        at--;
    return (text_span){at, line.end};
}

const char *after_first_prompts(const char *text) {
    for (const char *at = strchr(text, ':'); at; at = strchr(at + 1, ':')) {
        const size_t size = strcspn(at + 1, ":\n");
        if (at[1 + size] != ':' && strcspn(at + 1, "0123456789") < size)
            return at + 1;
    }
    return NULL;
}

const char *prompt_range_end(const char *at) {
    const char *dash = past(at + 1, "0123456789 ");
    const char *high = past(dash, "-~. to");
    const char *close = past(high, "0123456789");
    const bool is_range = is_digit(at[1]) && high > dash + (*dash == '.') && close > high &&
                          is_one_of(*close, ")]") &&
                          is_one_of(*past(close + 1, " "), CLOSING_MARKS);
    return is_range ? close : at;
}

bool prompts_ask_first_for(const char *text, unsigned first, unsigned second) {
    unsigned earliest = 0;
    unsigned all = 0;
    for (const char *at = text; *at; at += *at != '\0') {
        const char *end = at + strcspn(at, "\n.!");
        unsigned leading = 0;
        unsigned meant = at + strcspn(at, ":?>") < end ? WORD_PROMPT : 0;
        while (at < end) {
            const unsigned meaning = word_starts(at) ? word_read(&at) : (at++, 0U);
            leading = leading ? leading : meaning & (first | second);
            meant |= meaning;
        }
        earliest = earliest || !(meant & WORD_PROMPT) ? earliest : leading;
        all |= meant & WORD_PROMPT ? meant : 0;
    }
    return earliest & first && all & second;
}
