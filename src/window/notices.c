#include "window/notices.h"

#include "base/utf8.h"
#include "export/paths.h"

void notice_done(app *a, const char *key, const char *detail) {
    app_notify(a, false, tr(app_language(a), key, detail));
}

void notice_refused(app *a, const char *key) {
    app_notify(a, true, tr(app_language(a), key));
}

void notice_failed(app *a, const char *key, const problem *error) {
    app_notify(a, true, tr(app_language(a), key, problem_text(error, app_language(a))));
}

void notice_file(app *a, const char *key, const char *path) {
    file_path shown = path_for_message(path);
    utf8_make_printable(shown.text);
    notice_done(a, key, shown.text);
}

void notice_opened_with_note(app *a, const char *name, const problem *remark) {
    const language in = app_language(a);
    file_path shown = path_for_message(name);
    utf8_make_printable(shown.text);
    app_notify(a, false, tr(in, "notice.opened-with-note", shown.text, problem_text(remark, in)));
}
