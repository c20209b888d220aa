/* A frame here is the layout, the draw list and every pixel, with nothing kept from the last. */
#include "bench/bench.h"

#include "app/edit.h"
#include "draw/canvas.h"
#include "scene/terrain.h"

enum { FRAMES = 15, DRAGS = 400 };

static const double FRAME_AT_60_HZ = 1000.0 / 60;

static void paint_frame(app *a, canvas *pixels) {
    image picture;
    problem why;
    canvas_forget(pixels);
    if (!canvas_paint(pixels, app_draw(a), &picture, &why))
        fail_msg("%s", why.text);
}

/* The median frame of the best round, as anything else on the machine only ever adds time. */
static double frame_ms(app *a, canvas *pixels, int rounds) {
    double best = INFINITY;
    while (rounds-- > 0) {
        double times[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            a->player.playhead = playhead_at(a->story.steps) * i / FRAMES;
            const double began = seconds();
            paint_frame(a, pixels);
            times[i] = seconds() - began;
        }
        best = fmin(best, 1e3 * percentile(times, FRAMES, 50));
    }
    return best;
}

static void show(app *a, scene board, tc_method method) {
    problem why;
    board.method = (int32_t)method;
    if (!edit_open(a, &board, NO_LESSON, "", &why))
        fail_msg("%s", why.text);
    scene_free(&board);
    app_draw(a);
}

static double slowest_zoom(app *a, canvas *pixels) {
    double slowest = 0;
    mouse(a, EVENT_MOVE, box_centre(a->layout.lens.viewport), BUTTON_LEFT);
    for (int notch = 0; notch < 34; notch++) {
        slowest = fmax(slowest, frame_ms(a, pixels, 4));
        app_handle(a, (event){EVENT_WHEEL, .amount = 1});
    }
    return slowest;
}

static void drag_the_end(app *a, canvas *pixels) {
    double times[DRAGS];
    uint64_t seed = 1;
    mouse(a, EVENT_PRESS, pixel_of(a, a->story.scene.end), BUTTON_LEFT);
    for (int i = 0; i < DRAGS;) {
        const tc_tile to = random_tile(&seed, a->story.scene.size);
        const double began = seconds();
        mouse(a, EVENT_MOVE, pixel_of(a, to), BUTTON_LEFT);
        paint_frame(a, pixels);
        times[i] = 1e3 * (seconds() - began);
        i += tile_equals(a->story.scene.end, to);
    }
    const double worst = percentile(times, DRAGS, 99);
    printf("dragging with hunt on 512x512: %.1f ms a route and frame, 99th percentile %.1f (target "
           "16.7, %s)\n",
           percentile(times, DRAGS, 50), worst, verdict(worst <= FRAME_AT_60_HZ));
    press_key(a, CODE_ESCAPE, 0);
    mouse(a, EVENT_RELEASE, (point){0, 0}, BUTTON_LEFT);
}

/* The usual frame is timed again beside each large board, and its best time is the yardstick. */
void bench_frames(const char *folder) {
    static const char *const names[TERRAIN_COUNT] = {"open", "rocks", "rooms", "maze"};
    app *a = open_app("");
    canvas *pixels = canvas_create();
    double usual = INFINITY;
    double slowest[TERRAIN_COUNT];
    for (int kind = 0; kind < TERRAIN_COUNT; kind++) {
        show(a, scene_with(""), TC_BRESENHAM);
        usual = fmin(usual, frame_ms(a, pixels, 20));
        show(a, bench_board(NULL, NULL, kind, MAX_SIDE),
             kind == TERRAIN_EMPTY ? TC_BRESENHAM : TC_HUNT);
        slowest[kind] = slowest_zoom(a, pixels);
    }
    printf("a frame at 1280x800: %.2f ms (target 8.3, %s)\n", usual,
           verdict(usual <= FRAME_AT_60_HZ / 2));
    for (int kind = 0; kind < TERRAIN_COUNT; kind++)
        printf("on 4096x4096, %s, at its slowest zoom: %.2f ms, %.1fx (target 2x, %s)\n",
               names[kind], slowest[kind], slowest[kind] / usual,
               verdict(slowest[kind] <= 2 * usual));
    show(a, bench_board(folder, "AR0011SR", TERRAIN_ROOMS, 512), TC_HUNT);
    drag_the_end(a, pixels);
    canvas_free(pixels);
    close_app(a);
}
