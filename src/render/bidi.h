/* Puts a line with Hebrew, Arabic or the like into the order and shapes in which it is drawn. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t typed;
    uint32_t shaped; /* joined or mirrored; 0 for one that is not drawn */
    int index;       /* among the characters as typed */
    bool right_to_left;
} bidi_character;

typedef struct {
    bidi_character *characters; /* from left to right; the caller frees them */
    int count;
    bool right_to_left; /* as a whole, which its first letter decides */
} bidi_line;

bool bidi_is_needed(const char *text);    /* if not, it is drawn as typed */
bool bidi_is_control(uint32_t character); /* it steers order or joining, and is not drawn */
bool bidi_arrange(const char *text, bidi_line *line); /* false when out of memory */
