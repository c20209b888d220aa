/* A lesson is two files in assets/lessons: NAME.scene, the chase that `path` and `render` give, and
 * NAME.lesson, its pages. order.txt lists them. */
#pragma once

#include "base/translations.h"
#include "scene/scene.h"

enum { NO_LESSON = -1 };

extern const char *const LESSON_NAMES[]; /* generated; in teaching order, and ends with NULL */

int lesson_count(void);
bool lesson_read(scene *into, int lesson, problem *error);
