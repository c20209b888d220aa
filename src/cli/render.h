#pragma once

#include "cli/arguments.h"
#include "render/fonts.h"
#include "simulation/simulation.h"

/* `tilechase render`. Messages call the scene `file`. */
bool render_run(const arguments *given, scene *made, const char *file, simulation *sim,
                font_set *fonts, problem *error);
