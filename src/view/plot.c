#include "view/plot.h"

#include "scene/methods.h"

enum { CAPTION_HEIGHT = 20, MOST_BARS = 128, WIDEST_BAR = 22 };

static const double LEAST_RANGE = 0.1;
static const double BAR_PART = 0.72;
static const double AHEAD_OPACITY = 0.35;

int32_t plot_steps(const simulation *sim) {
    return tc_chase_result(sim->chase)->steps;
}

static int32_t bar_count(const simulation *sim) {
    return plot_steps(sim) < MOST_BARS ? plot_steps(sim) + 1 : MOST_BARS;
}

box plot_strip(const simulation *sim, box area) {
    return box_inset(area, plot_steps(sim) ? area.w / bar_count(sim) / 2 : 0, 0);
}

static double off_the_line(const chase_settings *rules, tc_tile at) {
    const point line = {rules->end.col - rules->start.col, rules->end.row - rules->start.row};
    const double area = (at.col - rules->start.col) * line.y - (at.row - rules->start.row) * line.x;
    return area == 0 ? 0 : fabs(area) / hypot(line.x, line.y);
}

/* The three forms differ by a shift and a scale, so they share one shape about their threshold. */
static double height_at(const view *v, const decision *made) {
    const tc_tile at = tc_chase_path(v->sim->chase)[made->step];
    const tc_tile prey = tc_chase_prey(v->sim->chase, made->step);
    if (!abilities_of(v->rules->method)->has_error)
        return simulation_is_simple(v->sim) ? off_the_line(v->rules, at)
                                            : hypot(prey.col - at.col, prey.row - at.row);
    return error_was_tested(&made->reason)
               ? fraction_value(error_as(FORM_E, &made->reason, made->reason.tested))
               : 0;
}

static void draw_caption(const view *v, box area) {
    const error_form form = (error_form)v->figure->form;
    const char *key = abilities_of(v->rules->method)->has_error ? "plot.error"
                      : simulation_is_simple(v->sim)            ? "plot.off"
                                                                : "plot.distance";
    draw_label(v->list, area, text_regular(TYPE_SMALL, v->theme->muted),
               tr(v->lang, key, form_symbol(form), form == FORM_D ? "½" : "0"));
}

typedef struct {
    double height;
    color ink;
} bar;

/* A long chase has more steps than bars, and each bar then shows a sample. */
static bar bar_at(const view *v, int32_t index, int32_t count) {
    const double steps_per_bar = count > 1 ? (double)plot_steps(v->sim) / (count - 1) : 1;
    const int32_t shown = decision_shown(v).step;
    const long current = lround(shown / steps_per_bar);
    const int32_t step = index == current ? shown : (int32_t)lround(index * steps_per_bar);
    const decision made = decision_at(v, step);
    color ink = made.reason.diagonal ? v->theme->walked : v->theme->muted;
    ink = index == current ? v->theme->line : made.reason.slipped ? v->theme->danger : ink;
    return (bar){height_at(v, &made), index > current ? color_faded(ink, AHEAD_OPACITY) : ink};
}

void draw_plot(const view *v, box area) {
    draw_caption(v, cut_top(&area, CAPTION_HEIGHT));
    const int32_t count = bar_count(v->sim);
    bar bars[MOST_BARS];
    double top = LEAST_RANGE;
    double bottom = 0;
    for (int32_t i = 0; i < count; i++) {
        bars[i] = bar_at(v, i, count);
        top = fmax(top, bars[i].height);
        bottom = fmin(bottom, bars[i].height);
    }
    const double unit = area.h / (top - bottom);
    const double axis = area.y + top * unit;
    const double slot = area.w / count;
    const double width = fmin(slot * BAR_PART, WIDEST_BAR);
    draw_fill(v->list, (box){area.x, axis, area.w, 1}, 0, v->theme->edge);
    for (int32_t i = 0; i < count; i++) {
        const double height = fmax(2, fabs(bars[i].height) * unit);
        const point centre = {area.x + (i + 0.5) * slot, axis - bars[i].height * unit / 2};
        draw_fill(v->list, box_around(centre, width, height), width < 4 ? 0 : 2, bars[i].ink);
    }
}
