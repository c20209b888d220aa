/* A program's tiles beside the right ones, drawn in text and then listed. */
#pragma once

#include "base/phrase.h"
#include "cli/trial.h"

#include <stdio.h>

phrase tile_in_brackets(tc_tile tile);
void trial_draw(FILE *out, language in, const trial *drawn);
