/* What assets/web/element.js calls. Text that is returned lasts until the next call. */
#include "simulation/json.h"
#include "view/alt_text.h"
#include "view/step_text.h"
#include "web/figure_grips.h"
#include "web/linkage.h"
#include "web/painter.h"

#include <stdlib.h>

void IMPORTED(show_grip)(int which, double x, double y, double width, double height,
                         const char *label);
void IMPORTED(show_player)(bool shown, int position, int length, bool playing);
void IMPORTED(show_colors)(color page, color button, color text, color muted, color accent);

static language language_of(const live_figure *figure) {
    return figure_language(&figure->shown.figure);
}

static buffer *fresh_text(live_figure *figure) {
    buffer_clear(&figure->text);
    return &figure->text;
}

static const char *handed_over(live_figure *figure, const char *text) {
    buffer_puts(fresh_text(figure), text);
    return buffer_text(&figure->text);
}

live_figure *EXPORTED(figure_open)(const char *scene_text) {
    return live_figure_open(scene_text);
}

void EXPORTED(figure_close)(live_figure *figure) {
    live_figure_free(figure);
}

void EXPORTED(figure_fit)(live_figure *figure, double width, double density) {
    live_figure_fit(figure, (column){width, density});
}

bool EXPORTED(figure_work)(live_figure *figure) {
    return live_figure_work(figure);
}

/* With `glides` false it goes from tile to tile at once, for a reader who wants less motion. True
 * while it has further to go. */
bool EXPORTED(figure_tick)(live_figure *figure, int milliseconds, bool glides) {
    player *clock = &figure->play.player;
    figure->glides = glides;
    player_advance(clock, milliseconds, figure->shown.figure.speed);
    return player_moving(clock);
}

static void show_controls(live_figure *figure) {
    const player *clock = &figure->play.player;
    const theme *colors = &THEMES[figure->shown.figure.theme];
    show_colors(colors->page, colors->raised, colors->text, colors->muted, colors->accent);
    show_player(!figure->layout.panels.count, player_position(clock), player_length(clock),
                clock->playing);
    for (grip which = 0; which < GRIP_COUNT; which++) {
        const box area = grip_area(figure, which);
        show_grip((int)which, area.x, area.y, area.w, area.h, grip_label(figure, which).text);
    }
}

/* Once figure_work has no more to do. Returns what has gone wrong, or an empty text. */
const char *EXPORTED(figure_show)(live_figure *figure) {
    if (!figure->failed && !paint_in_browser(live_figure_draw(figure)))
        figure->failed = !out_of_memory(&figure->error);
    if (figure->failed)
        return problem_text(&figure->error, language_of(figure));
    show_controls(figure);
    return "";
}

void EXPORTED(figure_toggle)(live_figure *figure) {
    player *clock = &figure->play.player;
    (clock->playing ? player_pause : player_play)(clock);
}

void EXPORTED(figure_step)(live_figure *figure, int steps) {
    player_step_by(&figure->play.player, steps);
}

void EXPORTED(figure_seek)(live_figure *figure, int position) {
    player_seek(&figure->play.player, position);
}

void EXPORTED(figure_reset)(live_figure *figure) {
    live_figure_reset(figure);
}

void EXPORTED(figure_drag)(live_figure *figure, int which, double x, double y) {
    grip_drag(figure, (grip)which, (point){x, y});
}

void EXPORTED(figure_nudge)(live_figure *figure, int which, int cols, int rows) {
    grip_nudge(figure, (grip)which, (tc_tile){cols, rows});
}

const char *EXPORTED(figure_label)(live_figure *figure, const char *key) {
    return handed_over(figure, tr(language_of(figure), key));
}

const char *EXPORTED(figure_hint)(live_figure *figure) {
    return figure_label(figure, figure->shown.chase.pack.count ? "web.hint-pack" : "web.hint");
}

/* The rest need a figure that has been shown. */

const char *EXPORTED(figure_sentence)(live_figure *figure) {
    const view v = live_figure_view(figure);
    return handed_over(figure, step_in_words(&v).text);
}

const char *EXPORTED(figure_alt)(live_figure *figure) {
    figure_settings now = figure->shown.figure;
    const player *clock = &figure->play.player;
    now.step = player_step(clock);
    now.expanded = player_in_search(clock) ? player_position(clock) : AUTOMATIC;
    alt_text_write(&now, figure->play.sim, fresh_text(figure));
    return buffer_text(&figure->text);
}

/* Empty when out of memory. */
const char *EXPORTED(figure_json)(live_figure *figure) {
    char *json = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&json, &size);
    if (out)
        json_print(out, figure->play.sim);
    const bool whole = out && !ferror(out);
    handed_over(figure, out && fclose(out) == 0 && whole ? json : "");
    free(json);
    return buffer_text(&figure->text);
}
