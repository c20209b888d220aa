#pragma once

#include <stdio.h>

extern const char USAGE_FILES[], USAGE_EXAMPLES[];

void usage_print(FILE *out);
