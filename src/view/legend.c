#include "view/legend.h"

#include "scene/methods.h"
#include "view/decision.h"
#include "view/marks.h"
#include "view/search_layer.h"

#include <stdlib.h>

enum { SWATCH = 12, SWATCH_GAP = 6, ENTRY_GAP = 16, MOST_ENTRIES = 16 };

typedef enum {
    SWATCH_NONE,
    SWATCH_TILE,
    SWATCH_DOT,
    SWATCH_LINE,
    SWATCH_START,
    SWATCH_END,
    SWATCH_JUMP,
    SWATCH_AIM,
    SWATCH_NEXT,
    SWATCH_PARENT,
    SWATCH_RIVAL_PREY
} swatch;

typedef struct {
    swatch swatch;
    color ink;
    phrase label;
} entry;

typedef struct {
    entry entries[MOST_ENTRIES];
    int count;
} legend;

static void add(legend *to, swatch kind, color ink, const char *label) {
    to->entries[to->count++] = (entry){kind, ink, phrase_of("%s", label)};
}

static void add_search(legend *to, const view *v) {
    add(to, SWATCH_TILE, open_tile_color(v->theme), tr(v->lang, "legend.open"));
    add(to, SWATCH_TILE, v->theme->explored, tr(v->lang, "legend.closed"));
    add(to, SWATCH_NEXT, 0, tr(v->lang, "legend.next"));
    add(to, SWATCH_PARENT, 0, tr(v->lang, "legend.parent"));
    add(to, SWATCH_NONE, 0, tr(v->lang, "legend.costs"));
}

static void add_overlays(legend *to, const view *v) {
    const chase_settings *rules = v->rules;
    if (v->sim->rival && rules->prey != TC_PREY_STILL)
        add(to, SWATCH_RIVAL_PREY, 0, tr(v->lang, "legend.rival-prey"));
    if (view_shows(v, LAYER_LINE) && abilities_of(rules->method)->follows_line)
        add(to, SWATCH_LINE, v->theme->line, tr(v->lang, "legend.line"));
    if (view_shows(v, LAYER_VALUES) && abilities_of(rules->method)->has_error) {
        const quantity error = form_quantity((error_form)v->figure->form);
        add(to, SWATCH_TILE, quantity_color(v->theme, error),
            tr(v->lang, "legend.values", quantity_symbol(error, false)));
    }
    const bool replays = view_shows(v, LAYER_SEARCH) && abilities_of(rules->method)->searches;
    if (replays)
        add_search(to, v);
    if (replays || !view_shows(v, LAYER_PLAN))
        return;
    if (rules->method == TC_INTERCEPT)
        add(to, SWATCH_AIM, 0, tr(v->lang, "legend.aim"));
    if (searches_by_jumps(rules) && v->sim->walled)
        add(to, SWATCH_JUMP, 0, tr(v->lang, "legend.jump"));
    else if (abilities_of(rules->method)->searches && !searches_by_jumps(rules))
        add(to, SWATCH_TILE, v->theme->explored, tr(v->lang, "legend.explored"));
}

static legend legend_of(const view *v) {
    const chase_settings *rules = v->rules;
    const int cols = abs(rules->end.col - rules->start.col);
    const int rows = abs(rules->end.row - rules->start.row);
    legend made = {0};
    add(&made, SWATCH_TILE, theme_method(v->theme, rules->method).walked,
        method_text(v->lang, rules->method).text);
    if (v->sim->rival)
        add(&made, SWATCH_DOT, method_color(v->theme, rival_method(rules)),
            method_text(v->lang, rival_method(rules)).text);
    add_overlays(&made, v);
    add(&made, SWATCH_START, v->theme->text,
        tr(v->lang, "legend.start", tile_text(rules->start).text));
    add(&made, SWATCH_END, v->theme->line,
        tr(v->lang, rules->prey == TC_PREY_STILL ? "legend.end" : "legend.prey",
           tile_text(rules->end).text));
    if (simulation_is_simple(v->sim))
        add(&made, SWATCH_NONE, 0,
            tr(v->lang, "legend.deltas", phrase_int(cols).text, phrase_int(rows).text));
    else if (tc_chase_result(v->sim->chase)->outcome != TC_RUNNING)
        add(&made, SWATCH_NONE, 0, outcome_text(v->lang, v->sim->chase).text);
    return made;
}

static text_style label_type(const view *v) {
    return text_regular(TYPE_NOTE, v->theme->muted);
}

static double entry_width(const view *v, const entry *item) {
    return (item->swatch == SWATCH_NONE ? 0 : SWATCH + SWATCH_GAP) +
           draw_text_width(v->list, label_type(v), item->label.text);
}

static void draw_swatch(const view *v, const entry *item, point centre) {
    const box area = box_around(centre, SWATCH, SWATCH);
    switch (item->swatch) {
    case SWATCH_NONE: break;
    case SWATCH_TILE: draw_fill(v->list, area, SWATCH / 4.0, item->ink); break;
    case SWATCH_DOT: mark_rival(v, centre, 2 * SWATCH, item->ink); break;
    case SWATCH_LINE:
        draw_line(v->list, (point){area.x + 1, area.y + area.h - 1},
                  (point){area.x + area.w - 1, area.y + 1},
                  (paint){.stroke = item->ink, .width = 2});
        break;
    case SWATCH_START: mark_start(v, centre, 1.5 * SWATCH, item->ink); break;
    case SWATCH_JUMP:
        draw_fill(v->list, box_around(centre, SWATCH / 1.5, SWATCH / 1.5), 0, v->theme->dy1);
        break;
    case SWATCH_NEXT: mark_next(v, centre, SWATCH); break;
    case SWATCH_PARENT: mark_parent(v, centre, PI, SWATCH / 2.0); break;
    case SWATCH_AIM: mark_aim(v, centre, SWATCH + 2); break;
    case SWATCH_RIVAL_PREY: mark_rival_prey(v, centre, SWATCH + 2); break;
    case SWATCH_END: mark_end(v, centre, SWATCH); break;
    }
}

double draw_legend(const view *v, box area) {
    if (!view_shows(v, LAYER_LEGEND))
        return 0;
    const legend all = legend_of(v);
    point next = {0, 0};
    for (int i = 0; i < all.count; i++) {
        const entry *item = &all.entries[i];
        const double width = entry_width(v, item);
        if (next.x > 0 && next.x + width > area.w) {
            if (next.y + 2 * LEGEND_LINE > area.h)
                break;
            next = (point){0, next.y + LEGEND_LINE};
        }
        const double x = area.x + (item->swatch == SWATCH_NONE && i == all.count - 1 && next.y == 0
                                       ? area.w - width
                                       : next.x);
        const double y = area.y + next.y + LEGEND_LINE / 2.0;
        draw_swatch(v, item, (point){x + SWATCH / 2.0, y});
        draw_text(v->list, (point){item->swatch == SWATCH_NONE ? x : x + SWATCH + SWATCH_GAP, y},
                  label_type(v), item->label.text);
        next.x += width + ENTRY_GAP;
    }
    return next.y + LEGEND_LINE;
}

double legend_width(const view *v) {
    const legend all = legend_of(v);
    double width = -ENTRY_GAP;
    for (int i = 0; i < all.count; i++)
        width += entry_width(v, &all.entries[i]) + ENTRY_GAP;
    return ceil(width);
}
