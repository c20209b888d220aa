/* The event loop. */
#include "window/window.h"

#include "scene/writer.h"
#include "view/sprites.h"
#include "window/drop.h"
#include "window/file_actions.h"
#include "window/translate.h"

enum { FRAME_MS = 16, WORK_MS = 30, ICON_PIXELS = 64 };

typedef struct {
    display display;
    canvas *canvas;
    desk desk;
    drop drop;
    bool quit;
} session;

static int64_t now(void) {
    return (int64_t)SDL_GetTicks64();
}

static bool show_frame(session *s, problem *error) {
    image picture;
    if (!canvas_paint(s->canvas, app_draw(s->desk.app), &picture, error) ||
        !display_show(&s->display, &picture, error))
        return false;
    const sentence title = app_title(s->desk.app);
    if (strcmp(title.text, SDL_GetWindowTitle(s->display.window)) != 0)
        SDL_SetWindowTitle(s->display.window, title.text);
    return true;
}

/* Of a run of pointer moves only the last matters, and each can cost a whole search. */
static bool superseded(const SDL_Event *input) {
    SDL_Event next;
    return input->type == SDL_MOUSEMOTION &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_WINDOWEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

static void copy_scene(app *a) {
    const scene shown = app_scene(a);
    buffer text = {0};
    scene_write(&shown, &text);
    const bool copied = !text.failed && SDL_SetClipboardText(text.bytes) == 0;
    app_notify(a, !copied, tr(app_language(a), copied ? "notice.copied" : "notice.not-copied"));
    buffer_free(&text);
}

static void serve(session *s, request wanted) {
    s->quit = s->quit || wanted == REQUEST_QUIT;
    if (wanted == REQUEST_COPY)
        copy_scene(s->desk.app);
    if (wanted == REQUEST_PASTE) {
        char *text = SDL_GetClipboardText();
        desk_paste(&s->desk, text ? text : "");
        SDL_free(text);
    }
    desk_serve(&s->desk, wanted);
}

/* Text input is on only while the caption is typed, with the input method's popup beside it. */
static void follow_field(const session *s) {
    const app *a = s->desk.app;
    if (a->field.open == (SDL_IsTextInputActive() == SDL_TRUE))
        return;
    if (!a->field.open) {
        SDL_StopTextInput();
        return;
    }
    const box field = a->layout.caption;
    const double unit = a->scale / display_density(&s->display);
    SDL_StartTextInput();
    SDL_SetTextInputRect(&(SDL_Rect){(int)(field.x * unit), (int)(field.y * unit),
                                     (int)(field.w * unit), (int)(field.h * unit)});
}

static void open_drop(session *s) {
    if (s->drop.files > 0)
        desk_open_first(&s->desk, buffer_text(&s->drop.text), s->drop.files);
    else
        desk_paste(&s->desk, buffer_text(&s->drop.text));
    drop_free(&s->drop);
}

static void dispatch(session *s, const SDL_Event *input) {
    event translated;
    if (input->type == SDL_QUIT)
        s->quit = true;
    if (input->type == SDL_WINDOWEVENT || input->type == SDL_RENDER_TARGETS_RESET)
        s->display.stale = true;
    if (drop_gather(&s->drop, input))
        open_drop(s);
    const gesture doing = s->desk.app->gesture;
    const bool traced = doing == GESTURE_PAINT || doing == GESTURE_ERASE;
    if ((traced || !superseded(input)) && translate_event(&s->display, input, &translated))
        serve(s, app_handle(s->desk.app, translated));
    follow_field(s);
}

/* Sleeps until there is an event or the picture is due to change. */
static bool wait_for_event(const session *s, int64_t frame_began, SDL_Event *input) {
    int wait = app_wait(s->desk.app);
    if (wait == 0)
        wait = (int)SDL_max(0, frame_began + FRAME_MS - now());
    return SDL_WaitEventTimeout(input, wait) != 0;
}

/* The window does without an icon rather than fail. */
static void set_icon(session *s) {
    draw_list list = {0};
    image emblem;
    problem ignored;
    draw_begin(&list, (text_metrics){0}, ICON_PIXELS, ICON_PIXELS, 1);
    draw_emblem(&list);
    if (canvas_paint(s->canvas, &list, &emblem, &ignored))
        display_set_icon(&s->display, &emblem);
    draw_free(&list);
}

static bool run(session *s, problem *error) {
    set_icon(s);
    app_handle(s->desk.app, resize_event(&s->display));
    while (!s->quit) {
        const int64_t began = now();
        if (!show_frame(s, error))
            return false;
        const bool was_recording = s->desk.recording != NULL;
        for (const int64_t until = now() + WORK_MS; s->desk.recording && now() < until;)
            desk_work(&s->desk);
        SDL_Event input;
        bool more = was_recording ? SDL_PollEvent(&input) != 0 : wait_for_event(s, began, &input);
        app_tick(s->desk.app, now());
        for (; more && !s->quit; more = SDL_PollEvent(&input) != 0)
            dispatch(s, &input);
    }
    return true;
}

/* The variables in the order that gettext reads them. */
static language locale_language(void) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return strncmp(value, "zh", 2) == 0 ? LANG_ZH : LANG_EN;
    }
    return LANG_EN;
}

bool window_run(const scene *first, font_set *fonts, window_options options, problem *error) {
    scene shown = *first;
    if (shown.figure.lang == AUTOMATIC)
        shown.figure.lang = (int32_t)locale_language();
    session s = {.desk = {.app = app_create(&shown, options.lesson, options.name,
                                            fonts_metrics(fonts), error),
                          .fonts = fonts,
                          .out_dir = options.out_dir}};
    if (!s.desk.app)
        return false;
    desk_remember(&s.desk, options.file ? options.file : "");
    s.canvas = canvas_create(fonts);
    const bool ran = (s.canvas || out_of_memory(error)) &&
                     display_open(&s.display, app_title(s.desk.app).text, (point){0, 0}, error) &&
                     run(&s, error);
    drop_free(&s.drop);
    desk_close(&s.desk);
    display_close(&s.display);
    canvas_free(s.canvas);
    app_free(s.desk.app);
    return ran;
}
