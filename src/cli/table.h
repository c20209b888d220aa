/* The chase as a table for a person to read. */
#pragma once

#include "simulation/simulation.h"

#include <stdio.h>

void table_print(FILE *out, const simulation *sim);
