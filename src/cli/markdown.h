/* The steps as a table for a tutorial, with the symbols that a figure uses. */
#pragma once

#include "simulation/simulation.h"

#include <stdio.h>

void markdown_print(FILE *out, const figure_settings *shown, const simulation *sim);
