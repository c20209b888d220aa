/* The chase as a table for a person to read. */
#pragma once

#include "scene/story.h"

#include <stdio.h>

void table_print(FILE *out, const story *told);
