#pragma once

#include "cli/arguments.h"

/* `tilechase scen MAP SCEN`. A mismatch is a failure. */
bool scen_run(const arguments *given, problem *error);
