#pragma once

#include "base/problem.h"

#include <tilechase/tilechase.h>

/* Reports what the library returned, in every language. Always false. */
bool fail_status(problem *error, tc_status status);
