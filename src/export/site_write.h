#pragma once

#include "base/problem.h"

/* Writes tilechase.js and index.html. It replaces only files that an earlier tilechase wrote. */
bool site_write(const char *folder, problem *error);
