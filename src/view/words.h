/* Everything the window and the pictures say, from one table a language in assets/words. */
#pragma once

#include "base/phrase.h"

typedef enum { LANG_EN, LANG_ZH, LANG_COUNT } language;

typedef struct {
    char text[PROBLEM_SIZE + 512];
} sentence;

/* Puts `values`, which end in NULL, in place of {1}, {2} and so on. They are never read as a
 * pattern themselves. A key with no entry comes back in ⟦brackets⟧. */
sentence words_fill(language in, const char *key, const char *const *values);

/* The text lasts until the end of the expression. */
#define WORD(in, key) words_fill(in, key, (const char *const[]){NULL}).text
#define SAY(in, key, ...) words_fill(in, key, (const char *const[]){__VA_ARGS__, NULL}).text
