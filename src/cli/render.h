#pragma once

#include "cli/arguments.h"
#include "render/fonts.h"
#include "simulation/simulation.h"

/* `tilechase render`.  */
bool render_run(const arguments *given, figure_settings *shown, simulation *sim, font_set *fonts,
                problem *error);
