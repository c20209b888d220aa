/* Values as people type them. Nothing here depends on the locale. */
#pragma once

#include "scene/keys.h"

/* Trims `typed`, and turns full-width characters, odd spaces and × into their ASCII twins. */
void value_simplify(const char *typed, buffer *plain);

/* Reads digits and moves past them. False if there are none, or too many for 64 bits. */
bool scan_digits(const char **text, uint64_t *number);

bool parse_pair(const char *text, const key_spec *spec, tc_tile *pair, problem *why);
bool parse_whole(const char *text, const key_spec *spec, int32_t *number, problem *why);
bool parse_decimal(const char *text, const key_spec *spec, int32_t *thousandths, problem *why);
bool parse_step(const char *text, const key_spec *spec, int32_t *step, problem *why);

/* Adds to the layers already in `layers`. */
bool parse_layers(const char *text, const key_spec *spec, int32_t *layers, problem *why);

bool parse_caption(const char *text, char caption[CAPTION_SIZE], problem *why);

bool parse_seed(const char *text, uint64_t *seed, problem *why);
