/* The numbers and words in printed text. */
#pragma once

#include "base/problem.h"

/* Part of a text that ends in a NUL, at `end` or later. */
typedef struct {
    const char *at, *end;
} text_span;

/* Takes the first line off `rest`. False if there is none. */
bool span_next_line(text_span *rest, text_span *line);
phrase span_excerpt(text_span quoted);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_one_of(char c, const char *set) {
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

static inline const char *past(const char *at, const char *skipped) {
    while (is_one_of(*at, skipped))
        at++;
    return at;
}

/* Reads the digits at `*at`, with any sign before them, and moves past. False for a fraction, or
 * ten digits or more. */
bool number_read(const char **at, int32_t *value);
/* Says that the number at `at` is not usable. Always false. */
bool number_refuse(const char *at, int32_t line, problem *error);

/* What a word says of the numbers after it. */
enum {
    WORD_X = 1 << 0,
    WORD_Y = 1 << 1,
    WORD_FOX = 1 << 2,
    WORD_PREY = 1 << 3,
    WORD_COUNTER = 1 << 4, /* step 3 */
    WORD_MEASURE = 1 << 5, /* dx = 3 */
    WORD_START = 1 << 6,
    WORD_REMARK = 1 << 7, /* the line tells of the chase, and is no step of it */
    WORD_MOVE = 1 << 8,   /* it is a step, even so */
    WORD_PROMPT = 1 << 9
};

bool word_starts(const char *at);
/* Reads a word, or one part of enemy_x or enemyX, moves past it, and returns its WORD_ bits. */
unsigned word_read(const char **at);
