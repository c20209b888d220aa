/* `tilechase check`: runs a learner's program on lines in every direction. */
#pragma once

#include "cli/arguments.h"

/* A program that is wrong has been reported on standard output, and leaves `error` empty. */
bool check_run(const arguments *given, language in, problem *error);
