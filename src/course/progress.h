/* Which pages have been solved and where the learner was. */
#pragma once

#include "course/lessons.h"

enum { MAX_LESSONS = 32 };

/* A zeroed one is at the very start. */
typedef struct {
    unsigned solved[MAX_LESSONS]; /* a bit for each page */
    page_id place;
} progress;

/* Lessons go by name, so that adding one moves nothing. A damaged line is skipped. */
progress progress_read(const char *text);
sentence progress_write(const progress *made);
void progress_add(progress *to, const progress *made); /* its solved pages, and its place */
/* Pages that were solved in another window, whose progress is `text`, stay solved. */
sentence progress_merge(const progress *made, const char *text);

/* The learner's own program has passed in every direction, which solves the page that asks for it.
 */
void progress_pass_own_loop(progress *made);

sentence progress_place_text(const progress *made, language in);
bool progress_is_begun(const progress *made);
bool progress_has_page(const progress *made, page_id id);
bool progress_has_lesson(const progress *made, int lesson);
page_id progress_first_unsolved(const progress *made, int lesson); /* or its first, if all are */
bool progress_has_part(const progress *made, int part);            /* or with 0, the whole course */
