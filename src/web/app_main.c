/* What assets/web/app.js calls. */
#include "app/app.h"
#include "base/names.h"
#include "lesson/lessons.h"
#include "view/theme.h"
#include "web/app_keys.h"
#include "web/browser_metrics.h"
#include "web/linkage.h"
#include "web/page_scene.h"
#include "web/painter.h"

void IMPORTED(show_title)(const char *title);

app *EXPORTED(page_start)(const char *lesson, bool chinese) {
    scene first;
    problem error;
    app *a = page_scene_read(&first, "", "", &error)
                 ? app_create(&(opened_scene){.scene = &first},
                              (appearance){chinese ? LANG_ZH : LANG_EN, THEME_DARK},
                              browser_metrics(), &error)
                 : NULL;
    scene_free(&first);
    if (a)
        app_offer_welcome(a, true);
    if (a && name_index(LESSON_NAMES, lesson) >= 0)
        app_open_lesson(a, name_index(LESSON_NAMES, lesson));
    return a;
}

void EXPORTED(page_resize)(app *a, int width, int height, double density, bool touch) {
    app_handle(a, (event){EVENT_RESIZE, {width, height}, density, .touch = touch});
}

void EXPORTED(page_move)(app *a, double x, double y, bool touch) {
    app_handle(a, (event){EVENT_MOVE, {x, y}, .touch = touch});
}

void EXPORTED(page_button)(app *a, double x, double y, bool touch, bool down) {
    app_handle(a, (event){down ? EVENT_PRESS : EVENT_RELEASE, {x, y}, .clicks = 1, .touch = touch});
}

void EXPORTED(page_wheel)(app *a, double notches) {
    app_handle(a, (event){EVENT_WHEEL, .amount = notches});
}

void EXPORTED(page_key)(app *a, const char *name, bool shift, bool ctrl) {
    app_handle(a, key_event(name, "", shift, ctrl));
}

int EXPORTED(page_frame)(app *a, double now) {
    app_tick(a, (int64_t)now);
    const bool more = app_work(a);
    while (app_take_request(a).kind != REQUEST_NONE)
        continue;
    (void)paint_in_browser(app_draw(a));
    show_title(app_title(a).text);
    return more ? 0 : app_wait(a);
}
