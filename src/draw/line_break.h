#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Lines break at spaces, and between Chinese characters where punctuation allows. A formula stays
 * on one line. `before` is the last character that was not a space. */
bool may_break_between(uint32_t before, bool spaced, uint32_t after);
bool is_closing_mark(uint32_t character); /* punctuation that may not start a line */
