#include "lesson/lessons.h"

#include "base/assets.h"
#include "base/phrase.h"
#include "scene/reader.h"

#include <string.h>

const char *const LESSON_NAMES[LESSON_COUNT + 1] = {"basic",    "nearer", "error-d",   "d-to-e",
                                                    "integers", "ties",   "floats",    "wall",
                                                    "hunt",     "replan", "intercept", NULL};

bool lesson_read(scene *into, int lesson, problem *error) {
    const char *text = asset_text(phrase_of("lessons/%s.scene", LESSON_NAMES[lesson]).text);
    return scene_read(into, text, strlen(text), LESSON_NAMES[lesson], error);
}

sentence lesson_text(language in, int lesson, const char *part) {
    const phrase key = phrase_of("lesson.%s.%s", LESSON_NAMES[lesson], part);
    return tr_sentence(in, key.text);
}
