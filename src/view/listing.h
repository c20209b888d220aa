/* The C that the inspector shows. The tests compile this same text. */
#pragma once

#include "base/translations.h"

#include <tilechase/tilechase.h>

/* The first three are in the order of error_form. */
typedef enum { LISTING_INTEGER, LISTING_D, LISTING_E, LISTING_FLOAT, LISTING_BASIC } listing;

enum { LISTING_LINES = 8 };

sentence listing_text(listing which, bool stays_on_tie);
/* A bit for each line that ran in a step which moved by `moved`. */
unsigned listing_lines_run(listing which, tc_tile moved);
