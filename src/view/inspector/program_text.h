/* The chase as a program to take away, from assets/code. */
#pragma once

#include "base/buffer.h"
#include "base/translations.h"

typedef enum { CODE_IN_C, CODE_IN_PYTHON, CODE_IN_JAVASCRIPT, CODE_IN_COUNT } code_language;

/* The same tiles, by the course's loop or one that is met elsewhere. */
typedef enum {
    LOOP_COURSE,
    LOOP_TEXTBOOK,
    LOOP_ALL_OCTANT,
    LOOP_COUNT,
    LOOP_STARTER = LOOP_COUNT /* left for the learner to write, so not among those to choose from */
} code_loop;

extern const char *const CODE_LANGUAGE_NAMES[]; /* each ends with NULL */
extern const char *const CODE_ENDINGS[];
extern const char *const CODE_LOOP_NAMES[];

void program_write(buffer *to, code_language in, code_loop loop);

/* The chase function alone: at most 24 lines of 50 columns, each ending in a newline. */
sentence function_text(code_language in, code_loop loop);
