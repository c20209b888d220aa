#pragma once

#include "cli/arguments.h"
#include "draw/fonts.h"
#include "scene/story.h"

/* `tilechase render`. Takes the story over. */
bool render_run(const arguments *given, story *told, fonts *library, problem *why);
