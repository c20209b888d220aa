#pragma once

#include "cli/arguments.h"
#include "render/fonts.h"
#include "simulation/simulation.h"

/* `tilechase render`. Takes the story over. */
bool render_run(const arguments *given, simulation *sim, font_set *fonts, problem *error);
