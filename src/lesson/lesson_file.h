/* Reads NAME.lesson: `key = value` lines, first for the whole lesson and then under each [page].
 * docs/lessons.md describes the keys. */
#pragma once

#include "lesson/lessons.h"

enum { MOST_PAGES = 8, WHOLE_LESSON = -1 };

typedef struct {
    int lesson, page; /* the page may be WHOLE_LESSON */
} page_id;

int lesson_page_count(int lesson);
int lesson_part(int lesson); /* from 1 */
sentence lesson_title(language in, int lesson);

/* Each is "" if there is no such key. A key that is repeated gives a line for each. */
sentence page_own_value(page_id id, const char *key);
/* From the page, or else its lesson, or else common.lesson. */
sentence page_value(page_id id, const char *key);
sentence page_translated(page_id id, language in, const char *key);
bool page_has(page_id id, const char *key);
bool page_says(page_id id, const char *key, const char *value);
int page_integer(page_id id, const char *key); /* 0 if there is none */

/* The word at `index` in a list with spaces between, or "". */
phrase list_word(const char *list, int index);
