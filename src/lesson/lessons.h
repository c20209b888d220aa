/* A lesson is assets/lessons/NAME.scene, and its words are lesson.NAME.* in the language tables. */
#pragma once

#include "base/translations.h"
#include "scene/scene.h"

enum { LESSON_COUNT = 11, NO_LESSON = -1 };

extern const char *const LESSON_NAMES[LESSON_COUNT + 1]; /* in teaching order */

bool lesson_read(scene *into, int lesson, problem *error);

sentence lesson_text(language in, int lesson, const char *part);
