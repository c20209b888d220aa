/* Warns of each note that a picture leaves out. */
#pragma once

#include "simulation/simulation.h"

void notes_check(const figure_settings *shown, const simulation *sim, const char *file);
