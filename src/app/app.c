#include "app/app.h"

#include "app/edit.h"
#include "app/input.h"
#include "app/overlays.h"
#include "app/screen.h"
#include "app/steering.h"

#include <stdio.h>
#include <stdlib.h>

enum { NOTICE_MS = 6000, FAILURE_MS = 15000 };

app *app_create(const scene *first, int lesson, const char *name, text_metrics metrics,
                problem *error) {
    app *a = calloc(1, sizeof *a);
    if (!a) {
        (void)out_of_memory(error);
        return NULL;
    }
    a->metrics = metrics;
    a->hovered = NO_WIDGET;
    if (!edit_open(a, first, lesson, name, error) ||
        (a->history.count == 0 && !out_of_memory(error))) {
        app_free(a);
        return NULL;
    }

    screen_resize(a, (point){USUAL_WINDOW_WIDTH, USUAL_WINDOW_HEIGHT}, 1);
    screen_lay_out(a);
    return a;
}

void app_free(app *a) {
    if (!a)
        return;
    simulation_free(&a->sim);
    history_free(&a->history);
    draw_free(&a->list);
    free(a);
}

request app_handle(app *a, event input) {
    a->request = REQUEST_NONE;
    input_handle(a, input);
    screen_lay_out(a);
    return a->request;
}

void app_tick(app *a, int64_t milliseconds) {
    if (a->gesture == GESTURE_STEER)
        steering_advance(a, milliseconds - a->now);
    else
        player_advance(&a->player, milliseconds - a->now, a->sim.scene.figure.speed, a->sim.steps);
    a->now = milliseconds;
    if (a->notice.until <= a->now)
        a->notice.until = 0;
}

int app_wait(const app *a) {
    if (player_moving(&a->player))
        return 0;
    const int64_t tooltip = a->hovered_since + TOOLTIP_MS;
    int64_t next = a->notice.until;
    if (a->hovered != NO_WIDGET && tooltip > a->now && (next == 0 || tooltip < next))
        next = tooltip;
    return next ? (int)(next - a->now) : WAIT_FOREVER;
}

const draw_list *app_draw(app *a) {
    screen_lay_out(a);
    screen_draw(a);
    return &a->list;
}

sentence app_title(const app *a) {
    const scene *shown = &a->sim.scene;
    sentence title;
    snprintf(title.text, sizeof title.text, "tilechase: (%d,%d) to (%d,%d), step %d/%d",
             shown->chase.start.col, shown->chase.start.row, shown->chase.end.col,
             shown->chase.end.row, player_step(&a->player), a->sim.steps);
    return title;
}

scene app_scene(const app *a) {
    scene shown = a->sim.scene;
    shown.figure.step =
        player_step(&a->player) == a->sim.steps ? STEP_LAST : player_step(&a->player);
    return shown;
}

void app_notify(app *a, bool failure, const char *text) {
    snprintf(a->notice.text.text, sizeof a->notice.text.text, "%s", text);
    a->notice.failure = failure;
    a->notice.until = a->now + (failure ? FAILURE_MS : NOTICE_MS);
}

void app_settle(app *a) {
    player_jump(&a->player, player_step(&a->player));
    a->notice.until = 0;
    a->hovered = NO_WIDGET;
    a->cursor_shown = false;
}

view app_view(app *a) {
    view v = view_of(&a->list, &a->sim, a->player.playhead, true);
    v.open_ended = a->gesture == GESTURE_STEER;
    return v;
}

language app_language(const app *a) {
    return scene_language(&a->sim.scene);
}
