/* The chase as a table for a person to read. */
#pragma once

#include "base/language.h"
#include "simulation/simulation.h"

#include <stdio.h>

void table_print(FILE *out, language in, const simulation *sim);
