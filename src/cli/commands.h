#pragma once

#include "cli/arguments.h"

bool command_run(const arguments *given, problem *error);
