/* What assets/web/app*.js call. Places are in the canvas's own pixels. */
#include "base/utf8.h"
#include "scene/embedded_scene.h"
#include "web/app_keys.h"
#include "web/app_notices.h"
#include "web/app_session.h"
#include "web/linkage.h"

#include <ctype.h>

session *EXPORTED(web_start)(const char *browser_language, bool has_clipboard) {
    return session_create(browser_language, has_clipboard);
}

/* Negative if no frame is due. */
int EXPORTED(web_frame)(session *s) {
    return session_frame(s);
}

void EXPORTED(web_resize)(session *s, int width, int height, double density, bool touch) {
    session_handle(s, (event){EVENT_RESIZE, {width, height}, density, .touch = touch});
}

void EXPORTED(web_reduce_motion)(session *s, bool reduced) {
    app_reduce_motion(s->app, reduced);
}

void EXPORTED(web_blur)(session *s) {
    session_handle(s, (event){.kind = EVENT_BLUR});
}

/* It may never be shown again. */
void EXPORTED(web_hide)(session *s) {
    web_blur(s);
    address_flush(&s->address, &s->kept, s->app);
}

/* ---- The pointer ---- */

void EXPORTED(web_move)(session *s, double x, double y, bool touch) {
    session_handle(s, (event){EVENT_MOVE, {x, y}, .touch = touch});
}

/* `button` is a MouseEvent's, and `clicks` is 0 for a release. */
void EXPORTED(web_button)(session *s, double x, double y, bool touch, int button, int clicks) {
    static const mouse_button buttons[] = {BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT};
    if (button >= 0 && button < COUNT(buttons))
        session_handle(s, (event){clicks ? EVENT_PRESS : EVENT_RELEASE,
                                  {x, y},
                                  .button = buttons[button],
                                  .clicks = clicks,
                                  .touch = touch});
}

void EXPORTED(web_wheel)(session *s, double notches) {
    session_handle(s, (event){EVENT_WHEEL, .amount = notches});
}

void EXPORTED(web_leave)(session *s) {
    session_handle(s, (event){.kind = EVENT_LEAVE});
}

bool EXPORTED(web_takes_text_at)(session *s, double x, double y) {
    box field;
    return app_text_area(s->app, &field) ? box_has(field, (point){x, y})
                                         : app_has_number_at(s->app, (point){x, y});
}

/* ---- Keys and text ---- */

/* False if the key is left to the browser, as pasting is: that way it needs no permission. */
bool EXPORTED(web_key)(session *s, const char *name, const char *place, bool shift, bool ctrl,
                       bool repeat) {
    event input = key_event(name, place, shift, ctrl);
    input.repeat = repeat;
    s->paint_due = 0;
    if (action_for_key(input.code, input.with).id == ACT_PASTE || !app_claims_key(s->app, input))
        return false;
    session_handle(s, input);
    return true;
}

void EXPORTED(web_key_up)(session *s, const char *name, const char *place) {
    session_handle(s, (event){EVENT_KEY_UP, .code = key_event(name, place, false, false).code});
}

/* A lesson takes its number as keys, and would take a letter as a shortcut. */
static void type_number(session *s, const char *text) {
    while (*text) {
        const char typed = utf8_ascii_twin(utf8_next(&text));
        if (isdigit(typed) || ispunct(typed))
            session_handle(s, (event){EVENT_KEY, .code = (uint32_t)typed});
    }
}

void EXPORTED(web_compose)(session *s, const char *text) {
    session_handle(s, (event){EVENT_COMPOSE, .text = text});
}

void EXPORTED(web_text)(session *s, const char *text) {
    box field;
    if (app_number_area(s->app, &field))
        type_number(s, text);
    else
        session_handle(s, (event){EVENT_TEXT, .text = text});
}

/* ---- Scenes ---- */

size_t EXPORTED(web_largest_file)(void) {
    return MAX_FILE_SIZE;
}

void EXPORTED(web_follow_link)(session *s, const char *key, const char *page, const char *value,
                               size_t size) {
    const sentence name = tr_sentence(app_language(s->app), "notice.link");
    session_wake(s);
    address_obey(&s->address, &s->kept, s->app, key, (source){value, size, name.text, 0}, page);
    session_respond(s);
}

void EXPORTED(web_open)(session *s, char *name, int files, const char *bytes, size_t size) {
    utf8_make_printable(name);
    session_wake(s);
    open_source(s->app, (source){bytes, size, name, files});
    session_respond(s);
}

void EXPORTED(web_open_embedded)(session *s, const char *name, int files, bool is_whole,
                                 const char *text, size_t size) {
    session_wake(s);
    open_png_text(s->app, (source){text, size, name, files}, is_whole);
    session_respond(s);
}

void EXPORTED(web_paste)(session *s, const char *bytes, size_t size) {
    box field;
    sentence name = tr_sentence(app_language(s->app), "notice.clipboard");
    if (app_text_area(s->app, &field) || app_number_area(s->app, &field))
        web_text(s, bytes);
    else
        web_open(s, name.text, 0, bytes, size);
}

/* ---- How the browser's work has ended ---- */

void EXPORTED(web_notify)(session *s, const char *text) {
    session_wake(s);
    app_notify(s->app, false, text);
}

void EXPORTED(web_fail)(session *s, const char *key, const char *reason) {
    session_wake(s);
    warn(s->app, key, reason);
}
