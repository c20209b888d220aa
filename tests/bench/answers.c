/* How long input waits for its answer. The window's loop is copied here without the screen: an
 * event may arrive just as a slice and a frame begin, and is then handled, worked on and drawn. */
#include "bench/bench.h"

#include "os/system.h"
#include "render/canvas.h"
#include "window/window.h"

enum { TARGET_MS = 50, STROKE_MOVES = 60, ZOOMS = 12 };

typedef struct {
    app *app;
    canvas *pixels;
    double worst_wait; /* a slice and a frame */
    double worst_reply;
    const char *doing, *worst_at;
} session;

/* Of processor time. Nothing here waits, so it is the clock's time without other programs' turns.
 */
static double milliseconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return 1e3 * (double)used.tv_sec + (double)used.tv_nsec / 1e6;
}

/* Returns the time of its longest slice and its frame together. */
static double work_and_draw(session *s, bool *busy) {
    double longest = 0;
    *busy = true;
    for (const double until = milliseconds() + WORK_MS; *busy && milliseconds() < until;) {
        const double began = milliseconds();
        *busy = app_work(s->app);
        longest = fmax(longest, milliseconds() - began);
    }
    const double began = milliseconds();
    image picture;
    problem error;
    if (!canvas_paint(s->pixels, app_draw(s->app), &picture, &error))
        fail_msg("%s", error.text);
    app_tick(s->app, (int64_t)milliseconds());
    return longest + milliseconds() - began;
}

static void run_for(session *s, double limit_seconds) {
    bool busy = true;
    for (const double until = milliseconds() + 1e3 * limit_seconds; busy && milliseconds() < until;)
        s->worst_wait = fmax(s->worst_wait, work_and_draw(s, &busy));
}

static void answer(session *s, event input) {
    const double began = milliseconds();
    bool busy;
    app_handle(s->app, input);
    work_and_draw(s, &busy);
    if (milliseconds() - began > s->worst_reply) {
        s->worst_reply = milliseconds() - began;
        s->worst_at = s->doing;
    }
}

static void answer_key(session *s, const char *name, uint32_t code, unsigned with) {
    s->doing = name;
    answer(s, (event){EVENT_KEY, .code = code, .with = with});
}

static void press(session *s, const char *label) {
    const point at = box_centre(find_widget(s->app, label)->area);
    s->doing = label;
    answer(s, (event){EVENT_PRESS, .at = at});
    answer(s, (event){EVENT_RELEASE, .at = at});
}

static void press_both(session *s, const char *menu_label, const char *row_label) {
    press(s, menu_label);
    press(s, row_label);
}

static void show_layer(session *s, const char *label) {
    press_both(s, "Board", "Show on the board");
    press(s, label);
}

static void paint_stroke(session *s, uint32_t brush) {
    point at = box_centre(camera_board(&s->app->screen.layout.cam));
    answer_key(s, "a brush", brush, 0);
    s->doing = brush == '1' ? "a stroke" : "a stroke of costs";
    answer(s, (event){EVENT_PRESS, .at = at});
    for (int i = 0; i < STROKE_MOVES; i++) {
        at.x++;
        answer(s, (event){EVENT_MOVE, .at = at});
    }
    answer(s, (event){EVENT_RELEASE, .at = at});
    answer_key(s, "W", 'w', 0);
}

static void play_hare(session *s) {
    const point at = pixel_of(s->app, s->app->editor.document.scene.chase.start);
    answer_key(s, "H", 'h', 0);
    answer(s, (event){EVENT_PRESS, .at = at});
    answer(s, (event){EVENT_RELEASE, .at = at});
    run_for(s, 4); /* half of it is the countdown */
    answer_key(s, "Esc", CODE_ESCAPE, 0);
}

/* Part way in, the most tiles are drawn one by one. */
static void zoom_in_and_out(session *s) {
    for (int i = 0; i < ZOOMS; i++) {
        answer_key(s, "zooming in", '+', WITH_CTRL);
        run_for(s, 1);
    }
    answer_key(s, "zooming out", '0', 0);
}

/* The edit comes while the replay holds its whole search. */
static void replay_search(session *s) {
    show_layer(s, "The search, tile by tile");
    run_for(s, 30);
    zoom_in_and_out(s);
    answer_key(s, "M during a replay", 'm', 0);
    answer_key(s, "undo", 'z', WITH_CTRL);
    show_layer(s, "The search, tile by tile");
}

/* The foxes search one by one at first, and then share a field. */
static void chase_with_pack(session *s) {
    answer_key(s, "F", 'f', 0);
    press(s, "+1000");
    answer_key(s, "F", 'f', 0);
    run_for(s, 3);
    press(s, "Try Field: one search for all");
    show_layer(s, "Distances to the hare");
    show_layer(s, "What the fox sees");
    run_for(s, 5);
    paint_stroke(s, '5');
    answer_key(s, "End", CODE_END, 0);
    run_for(s, 10);
    zoom_in_and_out(s);
    play_hare(s);
}

/* The long runs let searches grow to their full size before an edit throws them away. */
static void use_hard(session *s) {
    answer_key(s, "End", CODE_END, 0);
    run_for(s, 30);
    zoom_in_and_out(s);
    replay_search(s);
    run_for(s, 30);
    for (int i = 0; i < TC_SURROUND; i++) { /* every method but track */
        answer_key(s, "M", 'm', 0);
        run_for(s, 1.5);
    }
    paint_stroke(s, '1');
    answer_key(s, "undo", 'z', WITH_CTRL);
    press_both(s, "Prey", "Evades");
    answer_key(s, "Space", ' ', 0);
    run_for(s, 3);
    play_hare(s);
    chase_with_pack(s);
    press_both(s, "Board", "Build a maze");
    run_for(s, 2);
    answer_key(s, "Esc", CODE_ESCAPE, 0);
}

void bench_answers(const char *file) {
    scene board = bench_file(file);
    session s = {.app = open_app(""), .pixels = canvas_create(test_fonts()), .doing = "opening"};
    problem error;
    bool busy;
    app_set_platform(s.app, &(platform){.in_background = thread_run_detached});
    work_and_draw(&s, &busy); /* the first frame belongs to the launch */
    board.chase.method = TC_ASTAR;
    const double began = milliseconds();
    if (!app_open(s.app, &(opened_scene){.scene = &board}, &error))
        fail_msg("%s", error.text);
    const double opening = milliseconds() - began;
    use_hard(&s);
    const double worst = fmax(s.worst_wait, opening) + s.worst_reply;
    printf(
        "at worst %.1f ms: %.0f for a slice and a frame or %.0f for the opening, then %.0f for %s "
        "(target 50, %s)\n",
        worst, s.worst_wait, opening, s.worst_reply, s.worst_at, verdict(worst <= TARGET_MS));
    scene_free(&board);
    canvas_free(s.pixels);
    close_app(s.app);
}
