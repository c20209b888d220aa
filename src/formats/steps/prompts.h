/* The prompts in a program's output. What is typed is not echoed, so they share a line with
 * whatever it prints next. */
#pragma once

#include "formats/steps/tokens.h"

/* The line after any that say "enter" or "input". */
text_span without_prompts(text_span line);

/* These two guess at prompts of any wording, so the caller must judge what they leave. The first
 * gives what follows a line's last closing mark, or all of it. The second is just past the last
 * colon of the first line that has a number there, or NULL. */
text_span after_last_prompt(text_span line);
const char *after_first_prompts(const char *text);

/* From the opening bracket of a range, as in "Row (1-12): ", to its closing one; or else `at`. */
const char *prompt_range_end(const char *at);
/* Whether they have words of both kinds, as WORD_ bits, and one of the first kind first. */
bool prompts_ask_first_for(const char *text, unsigned first, unsigned second);
