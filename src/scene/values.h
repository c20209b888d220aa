/* Values as people type them. Nothing here depends on the locale. */
#pragma once

#include "scene/key_spec.h"
#include "scene/scene.h"

/* Trims `typed`, and turns full-width characters, odd spaces and × into their ASCII twins. */
void value_simplify(const char *typed, buffer *plain);

/* Reads digits and moves past them. False if there are none, or too many for 64 bits. */
bool scan_digits(const char **text, uint64_t *number);

bool parse_pair(const char *text, const key_spec *spec, tc_tile *pair, problem *error);
bool parse_whole(const char *text, const key_spec *spec, int32_t *number, problem *error);
bool parse_decimal(const char *text, const key_spec *spec, int32_t *thousandths, problem *error);
bool parse_step(const char *text, const key_spec *spec, int32_t *step, problem *error);

/* Adds to the layers already in `layers`. */
bool parse_layers(const char *text, const key_spec *spec, int32_t *layers, problem *error);

bool parse_caption(const char *text, char caption[CAPTION_SIZE], problem *error);

bool parse_seed(const char *text, uint64_t *seed, problem *error);
