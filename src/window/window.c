#include "window/window.h"

#include "os/console.h"
#include "os/signals.h"
#include "render/canvas.h"
#include "scene/values.h"
#include "view/board/sprites.h"
#include "window/events.h"
#include "window/file_actions.h"
#include "window/preferences.h"
#include "window/recovery_file.h"

#include <SDL.h>
#include <string.h>

enum { FRAME_MS = 16, LONGEST_WORK_MS = 100, ICON_PIXELS = 64 };

static const platform DESKTOP = {.lacks[ACT_COPY_LINK] = true,
                                 .in_background = thread_run_detached};

typedef struct {
    display display;
    canvas *canvas;
    app *app;
    file_actions *files;
    buffer dropped; /* all the lines of a drag and drop, or its first file's path */
    int dropped_files;
    bool quit;
} session;

static bool show_frame(session *s, problem *error) {
    image picture;
    if (!canvas_paint(s->canvas, app_draw(s->app), &picture, error) ||
        !display_show(&s->display, &picture, error))
        return false;
    display_set_title(&s->display, app_title(s->app).text);
    return true;
}

/* Of a run of pointer moves only the last matters, and each can cost a whole search. */
static bool superseded(const SDL_Event *input) {
    SDL_Event next;
    return input->type == SDL_MOUSEMOTION &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_WINDOWEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

/* Text input is on only while the caption is typed, with the input method's popup beside it. */
static void follow_field(const session *s) {
    box field;
    const bool typing = app_text_area(s->app, &field);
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

/* SDL delivers it a line or a file at a time. */
static void gather_drop(session *s, const SDL_DropEvent *part) {
    if (s->dropped_files == 0 && part->type == SDL_DROPFILE)
        buffer_clear(&s->dropped);
    if (s->dropped_files == 0)
        buffer_printf(&s->dropped, "%s%s", s->dropped.size ? "\n" : "", part->file);
    s->dropped_files += part->type == SDL_DROPFILE;
    SDL_free(part->file);
}

/* Part of a scene could pass for the whole, so running out of memory opens nothing. */
static void open_drop(const session *s) {
    if (s->dropped.failed || s->dropped.size == 0)
        return;
    if (s->dropped_files > 0)
        file_actions_open(s->files, s->dropped.bytes, s->dropped_files);
    else
        file_actions_paste(s->files, s->dropped.bytes);
}

static void dispatch(session *s, const SDL_Event *input) {
    event translated;
    if (input->type == SDL_QUIT)
        s->quit = true;
    if (input->type == SDL_WINDOWEVENT || input->type == SDL_RENDER_TARGETS_RESET)
        s->display.stale = true;
    if (input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
        file_actions_refresh(s->files);
    if (input->type == SDL_DROPTEXT || input->type == SDL_DROPFILE)
        gather_drop(s, &input->drop);
    if (input->type == SDL_DROPCOMPLETE)
        open_drop(s);
    if (input->type == SDL_DROPBEGIN || input->type == SDL_DROPCOMPLETE) {
        buffer_free(&s->dropped);
        s->dropped_files = 0;
    }
    const bool traced = app_is_painting(s->app);
    if ((traced || !superseded(input)) && translate_event(&s->display, input, &translated))
        file_actions_handle(s->files, translated);
    s->quit = s->quit || file_actions_quit_asked(s->files);
    follow_field(s);
}

/* Sleeps until there is an event, the picture is due to change, or file work needs a look. */
static bool wait_for_event(const session *s, int64_t frame_began, SDL_Event *input) {
    int wait = app_wait(s->app);
    if (wait == 0)
        wait = (int)SDL_max(0, frame_began + FRAME_MS - clock_milliseconds());
    const int for_files = file_actions_wait(s->files);
    if (wait == WAIT_FOREVER || (for_files != WAIT_FOREVER && for_files < wait))
        wait = for_files;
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
 * off for new input, and may go on until a frame is due. True if there is more to do. */
static bool work(session *s, bool after_input) {
    const int allowed =
        after_input ? WORK_MS : SDL_clamp(app_wait(s->app), WORK_MS, LONGEST_WORK_MS);
    bool more = true;
    for (const int64_t until = clock_milliseconds() + allowed;
         more && clock_milliseconds() < until;) {
        if (!after_input && display_has_input())
            break;
        more = app_work(s->app);
    }
    file_actions_update(s->files);
    follow_field(s);
    return more;
}

/* When the picture may next change with no input. The app was last told the time at `ticked`. */
static int64_t next_change(const session *s, int64_t ticked) {
    if (!file_actions_are_idle(s->files))
        return ticked;
    return app_wait(s->app) == WAIT_FOREVER ? INT64_MAX : ticked + app_wait(s->app);
}

static bool run(session *s, problem *error) {
    set_icon(s);
    int64_t ticked = clock_milliseconds();
    int64_t due = ticked;
    app_tick(s->app, ticked);
    app_handle(s->app, resize_event(&s->display));
    for (bool had_input = false; !s->quit;) {
        const int64_t began = clock_milliseconds();
        const bool busy = work(s, had_input);
        if (file_actions_quit_asked(s->files))
            break;
        /* Waking only to look at a program's files draws nothing. */
        const bool has_changed =
            had_input || busy || ticked >= due || !file_actions_are_idle(s->files);
        if (has_changed && !show_frame(s, error))
            return false;
        due = busy ? ticked : next_change(s, ticked);
        SDL_Event input;
        had_input = busy ? SDL_PollEvent(&input) != 0 : wait_for_event(s, began, &input);
        ticked = clock_milliseconds();
        app_tick(s->app, ticked);
        for (bool more = had_input; more && !s->quit; more = SDL_PollEvent(&input) != 0)
            dispatch(s, &input);
    }
    return true;
}

/* A window that fills the screen says nothing of the size that the user likes. */
static void remember_size(const display *screen, point at_launch) {
    const point size = display_size(screen);
    const bool filling =
        SDL_GetWindowFlags(screen->window) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN);
    problem ignored;
    if (!filling && (size.x != at_launch.x || size.y != at_launch.y) &&
        preference_write(PREFERRED_WIDTH, (int32_t)size.x, &ignored))
        (void)preference_write(PREFERRED_HEIGHT, (int32_t)size.y, &ignored);
}

/* Work is written before the display is touched, since at logout that may be gone. The window does
 * not stay frozen on screen while large pictures are finished. */
static bool run_and_save_work(session *s, font_set *fonts, window_options options, problem *error) {
    const point size = display_size(&s->display);
    s->files = file_actions_create(s->app, fonts, options.out_dir);
    if (!s->files)
        return out_of_memory(error);
    if (options.doubtful)
        file_actions_open(s->files, options.doubtful, 1);
    if (options.program)
        file_actions_try(s->files, options.program);
    s->canvas = canvas_create(fonts);
    const bool ran = s->canvas ? run(s, error) : out_of_memory(error);
    file_actions_stop(s->files);
    if (app_has_waiting_capture(s->app))
        console_print(stderr, "tilechase: %s\n",
                      tr(app_language(s->app), "window.picture-dropped"));
    remember_size(&s->display, size);
    SDL_HideWindow(s->display.window);
    buffer_free(&s->dropped);
    canvas_free(s->canvas);
    return file_actions_close(s->files, error) && ran;
}

static void greet(app *a, const preferences *preferred, window_options options) {
    const progress made = progress_file_read();
    app_restore_progress(a, &made);
    if (preferred->of[PREFERRED_ARITHMETIC] != AUTOMATIC)
        app_restore_arithmetic(a, preferred->of[PREFERRED_ARITHMETIC]);
    if (preferred->of[PREFERRED_WELCOME] != false)
        app_offer_welcome(a, options.bare);
    if (*options.note->text)
        app_tell_opened(a,
                        options.file ? path_for_message(options.file).text
                                     : tr(app_language(a), "problem.standard-input"),
                        options.note);
    if (options.lesson != NO_LESSON)
        app_open_page(a, (page_id){options.lesson, 0});
}

static appearance appearance_of(const preferences *preferred) {
    const int32_t lang = preferred->of[PREFERRED_LANG];
    const int32_t colors = preferred->of[PREFERRED_THEME];
    return (appearance){lang == AUTOMATIC ? (int32_t)system_language() : lang,
                        colors == AUTOMATIC ? THEME_DARK : colors};
}

static void ask_to_quit(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

bool window_run(const scene *first, simulation *sim, font_set *fonts, window_options options,
                problem *error) {
    opened_scene opened = {.scene = first, .sim = sim};
    /* A recovery file may be another window's, so it is never what Ctrl+S writes. */
    if (options.file && !recovery_file_is(options.file))
        memcpy(opened.file.path, path_absolute(options.file).text, PATH_SIZE);
    opened.file.digest = options.digest;
    const preferences preferred = preferences_read();
    session s = {.app =
                     app_create(&opened, appearance_of(&preferred), fonts_metrics(fonts), error)};
    if (!s.app)
        return false;
    /* Before any thread starts. They are never released, so a second signal cannot cut short the
     * saving that the first began. */
    const signal_hold hold = signals_hold();
    app_set_platform(s.app, &DESKTOP);
    greet(s.app, &preferred, options);
    const point size = {preferred.of[PREFERRED_WIDTH], preferred.of[PREFERRED_HEIGHT]};
    signal_watch *watch = display_open(&s.display, app_title(s.app).text, size, error)
                              ? signal_watch_start(hold, ask_to_quit, error)
                              : NULL;
    const bool ran = watch && run_and_save_work(&s, fonts, options, error);
    signal_watch_stop(watch);
    display_close(&s.display);
    app_free(s.app);
    return ran;
}
