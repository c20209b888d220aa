/* Tells the user how file work went, in the window's language. `key` is a translation key. */
#pragma once

#include "app/app.h"

void notice_done(app *a, const char *key, const char *detail);
void notice_refused(app *a, const char *key);
void notice_failed(app *a, const char *key, const problem *error);
/* With the whole path, since a desktop's launcher may have started us in any folder. */
void notice_file(app *a, const char *key, const char *path);
void notice_opened_with_note(app *a, const char *name, const problem *remark);
