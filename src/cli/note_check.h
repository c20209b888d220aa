/* Warns of notes that a picture leaves out, or has no room for. */
#pragma once

#include "draw/text_metrics.h"
#include "simulation/simulation.h"

void notes_check(const figure_settings *shown, const simulation *sim, text_metrics metrics,
                 const char *file);
