#include "lesson/lessons.h"

#include "base/assets.h"
#include "scene/reader.h"

#include <string.h>

int lesson_count(void) {
    int count = 0;
    while (LESSON_NAMES[count])
        count++;
    return count;
}

bool lesson_read(scene *into, int lesson, problem *error) {
    const char *text = asset_text(phrase_of("lessons/%s.scene", LESSON_NAMES[lesson]).text);
    return scene_read(into, text, strlen(text), LESSON_NAMES[lesson], error);
}
