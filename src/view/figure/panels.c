#include "view/figure/panels.h"

#include "draw/paragraph.h"
#include "scene/methods.h"
#include "scene/values.h"
#include "simulation/playhead.h"
#include "view/board/legend.h"
#include "view/inspector/arithmetic.h"
#include "view/inspector/step_text.h"

/* Steps past the end would all repeat the last. */
static bool add_range(panel_set *panels, step_range asked, const simulation *sim) {
    const step_range range = simulation_range(sim, asked);
    if (asked.first > sim->steps && panels->count && panels->steps[panels->count - 1] == sim->steps)
        return true;
    for (int32_t step = range.first; step <= range.last; step++) {
        if (panels->count == MAX_PANELS)
            return false;
        panels->steps[panels->count++] = step;
    }
    return true;
}

bool panels_of(panel_set *panels, const figure_settings *shown, const simulation *sim) {
    *panels = (panel_set){0};
    if (shown->panels.compares && sim->rival) {
        const int32_t step =
            simulation_step(sim, shown->step == AUTOMATIC ? STEP_LAST : shown->step);
        *panels = (panel_set){COMPARED_METHODS, true, {step, step}};
    }
    for (int i = 0; i < shown->panels.count; i++)
        if (!add_range(panels, shown->panels.steps[i], sim))
            return false;
    return true;
}

view panel_view(const view *whole, const panel_set *panels, int index, simulation *alone) {
    view v = panels->compares ? view_of_one(whole, index > 0, alone) : *whole;
    v.playhead = playhead_at(simulation_step(v.sim, panels->steps[index]));
    v.layers &= ~(1 << LAYER_INSPECTOR);
    return v;
}

enum { MAX_LINES = 7 };

/* Rich text. The first line is the title. */
typedef struct {
    phrase lines[MAX_LINES];
    int count;
} heading;

static void add(heading *to, phrase line) {
    to->lines[to->count++] = line;
}

static phrase equation(phrase left, phrase right) {
    return phrase_of("%s = %s", left.text, right.text);
}

static void add_update(heading *to, const written_step *step, heading_shape shape) {
    if (!*step->update.text) {
        add(to, equation(step->error, step->after));
    } else if (shape == HEADING_WIDE) {
        add(to, equation(step->error, equation(step->update, step->after)));
    } else if (shape == HEADING_MEDIUM) {
        add(to, equation(step->error, step->update));
        add(to, phrase_of("= %s", step->after.text));
    } else {
        add(to, step->update);
        add(to, equation(step->error, step->after));
    }
}

/* The narrowest title has no room for the move, which follows the test instead. */
static void add_arithmetic(heading *to, const inspector_context *c, heading_shape shape) {
    const written_step step = arithmetic_written(c);
    const bool is_named = shape != HEADING_NARROW && c->made.reason.move != TC_MOVE_STAIR;
    const phrase sum = is_named ? equation(step.error, step.sum) : step.sum;
    add(to, shape == HEADING_WIDE ? phrase_of("%s %s", sum.text, step.test.text) : sum);
    if (shape != HEADING_WIDE)
        add(to, step.test);
    if (shape == HEADING_NARROW)
        add(to, (c->made.refused ? step_kind : step_move)(c->v, &c->made));
    if (!c->made.refused)
        add_update(to, &step, shape);
}

static void add_method(heading *to, const view *v) {
    const decision made = decision_shown(v);
    add(to, tr_phrase(v->lang, "panel.method", method_markup(v->lang, v->rules->method).text,
                      step_kind(v, &made).text));
}

/* Once the first chase is over, only the other has a step to tell of. */
static heading heading_of_both(const view *v) {
    simulation alone;
    const view rival = view_of_one(v, true, &alone);
    heading made = {0};
    add(&made, tr_phrase(v->lang, "panel.step", digits(step_at(v->playhead))));
    add_method(&made, v);
    add_method(&made, &rival);
    return made;
}

/* Without a field it is being measured, or has no route, and then the tile stands alone. */
static phrase distances_line(const view *v, const decision *made) {
    const char *key = made->moved.col || made->moved.row ? "panel.distances" : "panel.distance";
    phrase before;
    phrase after;
    return decision_distances(v, made, &before, &after)
               ? tr_phrase(v->lang, key, before.text, after.text)
               : (phrase){""};
}

static heading heading_of_step(const view *panel, heading_shape shape) {
    const view v = view_for_words(panel);
    const inspector_context c = context_of(&v, decision_named(&v), NULL);
    const tc_reason *reason = &c.made.reason;
    const method_abilities *can = rules_abilities(v.rules);
    const tc_result *result = tc_chase_result(v.sim->chase);
    if (step_at(panel->playhead) > result->steps)
        return heading_of_both(panel);
    /* The wall refuses the step after the one whose sum this is. */
    const bool then_blocked = result->outcome == TC_BLOCKED && c.made.step == result->steps &&
                              !v.step_is_next && error_was_tested(reason);
    const char *const titles[2][2] = {{"title.step-so-far", "title.next"},
                                      {"panel.step", "panel.next"}};
    heading made = {0};
    const bool conceals = figure_conceals_values(v.figure);
    add(&made, tr_phrase(v.lang, titles[shape == HEADING_NARROW || conceals][v.step_is_next],
                         digits(step_at(v.playhead)),
                         (then_blocked ? step_move : step_kind)(&v, &c.made).text));
    if (conceals)
        return made;
    if (error_was_tested(reason)) {
        add_arithmetic(&made, &c, shape);
    } else if (reason->move == TC_MOVE_START && can->has_error && reason->dx > 0) {
        const written_step start = arithmetic_written(&c);
        add(&made, equation(start.error, start.before));
    } else {
        add(&made, tile_text(tc_chase_path(v.sim->chase)[c.made.step]));
    }
    if (then_blocked)
        add(&made, tr_phrase(v.lang, "panel.then-blocked"));
    if (can->walks_field)
        add(&made, distances_line(&v, &c.made));
    return made;
}

/* It says when, unless that is the end. */
static phrase method_title(const view *v) {
    const phrase name = method_markup(v->lang, v->rules->method);
    const int32_t step = step_at(v->playhead);
    if (figure_needs_search(v->figure, v->rules) && v->figure->expanded >= 0) {
        const int32_t taken = v->search ? v->search->expanded : v->figure->expanded;
        return tr_phrase(v->lang, "panel.searching", name.text, digits(taken));
    }
    return step < v->sim->steps ? tr_phrase(v->lang, "panel.at-step", name.text, digits(step))
                                : name;
}

/* Without a plan it is being measured, so it allows for the largest search. */
static int64_t tiles_explored(const view *v) {
    return v->plan ? (int64_t)v->plan->explored_count
                   : (int64_t)v->rules->size.col * v->rules->size.row;
}

static void add_measure(heading *to, const view *v, const char *key, double tiles) {
    add(to, tr_phrase(v->lang, key, measure_text(tiles).text));
}

static heading heading_of_method(const view *v) {
    const tc_result *result = tc_chase_result(v->sim->chase);
    heading made = {0};
    add(&made, method_title(v));
    add(&made, outcome_text(v));
    if (figure_conceals_values(v->figure))
        return made;
    add_measure(&made, v, "panel.walked", result->walked);
    if (board_has_costs(v->rules))
        add_measure(&made, v, "panel.cost", tc_chase_cost(v->sim->chase));
    if (!simulation_plans_once(v->sim))
        return made;
    const method_abilities *can = rules_abilities(v->rules);
    if (can->searches && !can->walks_field && tiles_explored(v) > 0)
        add(&made, tr_phrase(v->lang, "panel.explored", digits(tiles_explored(v))));
    else
        add_measure(&made, v, "panel.off", result->deviation);
    return made;
}

static heading heading_of(const view *panel, const panel_set *panels, heading_shape shape) {
    return panels->compares ? heading_of_method(panel) : heading_of_step(panel, shape);
}

static text_style line_type(const view *v, int line) {
    const color ink = v->theme->text;
    return line == 0 ? text_bold(TYPE_BODY, ink) : text_regular(TYPE_BODY, ink);
}

point panel_heading_size(const view *whole, const panel_set *panels, heading_shape shape) {
    point size = {0, 0};
    for (int i = 0; i < panels->count; i++) {
        simulation alone;
        const view v = panel_view(whole, panels, i, &alone);
        const heading made = heading_of(&v, panels, shape);
        for (int line = 0; line < made.count; line++)
            size.x = fmax(size.x, rich_width(v.list, line_type(&v, line), made.lines[line].text));
        size.y = fmax(size.y, made.count * paragraph_line_height(line_type(&v, 0)));
    }
    return (point){ceil(size.x), size.y};
}

void draw_panel_heading(const view *panel, const panel_set *panels, heading_shape shape, box area) {
    const inspector_context c = context_of(panel, decision_shown(panel), NULL);
    const heading made = heading_of(panel, panels, shape);
    for (int line = 0; line < made.count; line++) {
        const text_style type = line_type(panel, line);
        draw_rich_label(&c, cut_top(&area, paragraph_line_height(type)), type,
                        made.lines[line].text);
    }
}

double draw_panel_legend(const view *whole, const panel_set *panels, const camera *cam,
                         const symbol_set *drawn, box area) {
    const int count = panels->compares ? COMPARED_METHODS : 1;
    simulation alone[COMPARED_METHODS];
    view boards[COMPARED_METHODS];
    symbol_set symbols[COMPARED_METHODS];
    for (int i = 0; i < count; i++) {
        boards[i] = panel_view(whole, panels, i, &alone[i]);
        symbols[i] = drawn ? drawn[i] : symbols_expected(&boards[i], cam);
    }
    return draw_shared_legend(boards, symbols, count, area);
}
