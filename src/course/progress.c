#include "course/progress.h"

#include "base/names.h"

#include <stdlib.h>
#include <string.h>

/* A line is "solved NAME PAGE..." or "at NAME PAGE", with pages counted from 1. */
static void read_line(progress *made, const char *line) {
    const int lesson = name_index(LESSON_NAMES, list_word(line, 1).text);
    for (int i = 2; lesson >= 0 && lesson < MAX_LESSONS && *list_word(line, i).text; i++) {
        const long page = strtol(list_word(line, i).text, NULL, 10);
        if (page < 1 || page > lesson_page_count(lesson))
            continue;
        if (strcmp(list_word(line, 0).text, "at") == 0)
            made->place = (page_id){lesson, (int)page - 1};
        else if (strcmp(list_word(line, 0).text, "solved") == 0)
            made->solved[lesson] |= 1U << (page - 1);
    }
}

progress progress_read(const char *text) {
    progress made = {0};
    for (; *text; text += strspn(text, "\r\n")) {
        const size_t size = strcspn(text, "\r\n");
        read_line(&made, phrase_of("%.*s", (int)size, text).text);
        text += size;
    }
    return made;
}

static void append(sentence *to, phrase text) {
    sentence_add(to, text.text, sizeof text.text);
}

sentence progress_write(const progress *made) {
    sentence text = {""};
    for (int lesson = 0; lesson < lesson_count(); lesson++) {
        if (!made->solved[lesson])
            continue;
        append(&text, phrase_of("solved %s", LESSON_NAMES[lesson]));
        for (int page = 0; page < MAX_PAGES; page++)
            if (progress_has_page(made, (page_id){lesson, page}))
                append(&text, phrase_of(" %d", page + 1));
        append(&text, phrase_of("\n"));
    }
    append(&text, phrase_of("at %s %d\n", LESSON_NAMES[made->place.lesson], made->place.page + 1));
    return text;
}

void progress_add(progress *to, const progress *made) {
    to->place = made->place;
    for (int lesson = 0; lesson < MAX_LESSONS; lesson++)
        to->solved[lesson] |= made->solved[lesson];
}

sentence progress_merge(const progress *made, const char *text) {
    progress both = progress_read(text);
    progress_add(&both, made);
    return progress_write(&both);
}

void progress_pass_own_loop(progress *made) {
    const page_id id = lesson_last_page("own");
    made->solved[id.lesson] |= 1U << id.page;
}

sentence progress_place_text(const progress *made, language in) {
    const page_id at = made->place;
    return tr_sentence(in, "learn.place", lesson_title(in, at.lesson).text, digits(at.page + 1),
                       digits(lesson_page_count(at.lesson)));
}

bool progress_is_begun(const progress *made) {
    return made->place.lesson > 0 || made->place.page > 0 || made->solved[0];
}

bool progress_has_page(const progress *made, page_id id) {
    return made->solved[id.lesson] >> id.page & 1;
}

bool progress_has_lesson(const progress *made, int lesson) {
    return made->solved[lesson] == (1U << lesson_page_count(lesson)) - 1;
}

page_id progress_first_unsolved(const progress *made, int lesson) {
    page_id id = {lesson, 0};
    while (!progress_has_lesson(made, lesson) && progress_has_page(made, id))
        id.page++;
    return id;
}

bool progress_has_part(const progress *made, int part) {
    for (int lesson = 0; lesson < lesson_count(); lesson++)
        if (!progress_has_lesson(made, lesson) && !lesson_is_optional(lesson) &&
            (part == 0 || lesson_part(lesson) == part))
            return false;
    return true;
}
