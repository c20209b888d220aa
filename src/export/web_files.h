/* Made by the build from assets/web and the WebAssembly modules, or NULL if it had no compiler for
 * those. */
#pragma once

#include "base/problem.h"

extern const char *const WEB_SCRIPT;   /* tilechase.js, which defines <tile-chase> */
extern const char *const WEB_APP_PAGE; /* index.html, the whole app */

/* False, with what to install, in a build without them. */
bool web_files_check(problem *error);
