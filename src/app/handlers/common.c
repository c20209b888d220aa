#include "app/handlers/common.h"

#include "view/notes/notes.h"

void notify(app *a, bool failure, const char *key) {
    notice_show(&a->notice, failure, tr(a->editor.lang, ui_wording(&a->screen.controls, key).text));
}

void notify_problem(app *a, const problem *error) {
    notice_show(&a->notice, true, problem_text(error, a->editor.lang));
}

void add_request(app *a, request wanted) {
    if (!requests_add(&a->requests, wanted)) {
        notify(a, true, "notice.too-many");
    } else if (request_is_capture(wanted.kind) && editor_pending(&a->editor) != WORK_NONE) {
        a->editor.playback.stopped = false;
        notify(a, false, "notice.picture-waits");
    }
}

void add_text_request(app *a, request_kind kind, int value) {
    if (a->request_text.failed)
        notify(a, true, "notice.no-memory");
    else
        add_request(a, (request){kind, value, buffer_text(&a->request_text)});
}

void copy_program(app *a, code_language in, code_loop loop) {
    buffer_free(&a->request_text);
    program_write(&a->request_text, in, loop);
    add_text_request(a, REQUEST_COPY_TEXT, loop != LOOP_STARTER);
}

void show_tab(app *a, tab wanted) {
    if (wanted == a->tab)
        return;
    a->tab = wanted;
    if (!a->notice.failure)
        notice_hide(&a->notice);
    a->tool.picks_notes = wanted == TAB_FIGURE;
    a->screen.pane = (scroll){0};
    a->screen.zoom = (zoom){0};
    a->tool.selected = NO_NOTE;
    a->tool.cursor_shown = false;
    tool_choose(&a->tool, TOOL_PLACE);
    if (wanted == TAB_LEARN)
        player_pause(&a->editor.playback.player);
}

void hide_welcome(app *a) {
    if (a->screen.welcome == WELCOME_SHOWN)
        a->screen.welcome = WELCOME_HIDDEN;
}

void close_popup(app *a) {
    if (a->screen.controls.focused.in_popup)
        ui_focus(&a->screen.controls, NULL);
    a->popup.menu = MENU_NONE;
    a->course.page.given.open_blank = UNANSWERED;
}
