/* A page's texts, with this board's symbols and numbers in place of their {names}. */
#pragma once

#include "lesson/page.h"

/* Rich text. A key or a name that is not known comes back in ⟦brackets⟧. */
sentence page_text(const page *p, const char *key);
sentence page_expand(const page *p, const char *pattern);
phrase page_variant(const page *p, const char *key,
                    const char *variant); /* KEY.VARIANT, or else KEY */

/* Answers the learner with the text `key`. */
void page_reply(page *p, feedback_verdict judged, const char *key);
void page_reply_after_run(page *p, feedback_verdict judged, const char *key);
