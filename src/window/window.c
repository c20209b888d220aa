/* The event loop. */
#include "window/window.h"

#include "scene/writer.h"
#include "view/sprites.h"
#include "window/drop.h"
#include "window/file_actions.h"
#include "window/translate.h"

enum { FRAME_MS = 16, WORK_MS = 12, ICON_PIXELS = 64 };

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
    s->quit = s->quit || wanted.kind == REQUEST_QUIT;
    if (wanted.kind == REQUEST_COPY_TEXT)
        SDL_SetClipboardText(wanted.text);
    if (wanted.kind == REQUEST_COPY_SCENE)
        copy_scene(s->desk.app);
    if (wanted.kind == REQUEST_PASTE) {
        char *text = SDL_GetClipboardText();
        desk_paste(&s->desk, text ? text : "");
        SDL_free(text);
    }
    desk_serve(&s->desk, wanted);
}

static void serve_requests(session *s) {
    for (request next; (next = app_take_request(s->desk.app)).kind != REQUEST_NONE;)
        serve(s, next);
}

/* Text input is on only while the caption is typed, with the input method's popup beside it. */
static void follow_field(const session *s) {
    box field;
    const bool typing = app_text_area(s->desk.app, &field);
    if (typing == (SDL_IsTextInputActive() == SDL_TRUE))
        return;
    if (!typing) {
        SDL_StopTextInput();
        return;
    }
    const double unit = 1 / display_density(&s->display);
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
    const bool traced = app_is_painting(s->desk.app);
    if ((traced || !superseded(input)) && translate_event(&s->display, input, &translated))
        app_handle(s->desk.app, translated);
    serve_requests(s);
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

/* After input, the work gets its whole time, so that a drag shows its chase. Otherwise it breaks
 * off for new input. True if there is more to do. */
static bool work(session *s, bool after_input) {
    bool more = true;
    for (const int64_t until = now() + WORK_MS; more && now() < until;) {
        if (!after_input && SDL_PollEvent(NULL))
            break;
        more = app_work(s->desk.app);
        if (s->desk.recording)
            desk_work(&s->desk);
        more = more || s->desk.recording;
    }
    serve_requests(s);
    return more;
}

static bool run(session *s, problem *error) {
    set_icon(s);
    app_tick(s->desk.app, now());
    app_handle(s->desk.app, resize_event(&s->display));
    for (bool had_input = false; !s->quit;) {
        const int64_t began = now();
        const bool busy = work(s, had_input);
        if (!show_frame(s, error))
            return false;
        SDL_Event input;
        had_input = busy ? SDL_PollEvent(&input) != 0 : wait_for_event(s, began, &input);
        app_tick(s->desk.app, now());
        for (bool more = had_input; more && !s->quit; more = SDL_PollEvent(&input) != 0)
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

bool window_run(const scene *first, simulation *sim, font_set *fonts, window_options options,
                problem *error) {
    opened_scene opened = {.scene = first, .sim = sim, .lesson = options.lesson};
    snprintf(opened.file.path, sizeof opened.file.path, "%s", options.file ? options.file : "");
    const appearance preferred = {(int32_t)locale_language(), THEME_DARK};
    session s = {.desk = {.app = app_create(&opened, preferred, fonts_metrics(fonts), error),
                          .fonts = fonts,
                          .out_dir = options.out_dir}};
    if (!s.desk.app)
        return false;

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
