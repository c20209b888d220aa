#pragma once

#include "draw/fonts.h"
#include "scene/scene.h"

/* Runs until the user quits. Captures go to `out_dir`, or to the current folder if it is NULL. */
bool window_run(const scene *first, fonts *library, const char *out_dir, problem *why);
