/* Values as people type them. Nothing here depends on the locale. */
#pragma once

#include "base/buffer.h"
#include "scene/key_spec.h"

#include <tilechase/tilechase.h>

enum {
    AUTOMATIC = -1, /* not given: whoever shows the scene chooses */
    STEP_LAST = -2,
    THOUSAND = 1000 /* fractions are kept as thousandths, so that they read back exactly */
};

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

/* One trimmed line of up to `most` characters. `kept` has four bytes for each, and one more. */
bool parse_text(const char *text, int most, char *kept, problem *error);

bool parse_seed(const char *text, uint64_t *seed, problem *error);
