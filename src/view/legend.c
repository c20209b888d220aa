#include "view/legend.h"

enum { SWATCH_GAP = 6, ENTRY_GAP = 16 };

static text_style label_type(const view *v) {
    return text_regular(TYPE_NOTE, v->theme->muted);
}

static double label_width(const view *v, const char *text) {
    return draw_text_width(v->list, label_type(v), text);
}

static double label_indent(const legend_entry *entry) {
    return entry->swatch == SWATCH_NONE ? 0 : SWATCH + SWATCH_GAP;
}

static double entry_width(const view *v, const legend_entry *entry) {
    return label_indent(entry) +
           fmax(label_width(v, entry->label.text), label_width(v, entry->widest.text));
}

static phrase count_text(const view *v, const char *key, int32_t done, int32_t total) {
    return phrase_of("%s", tr(v->lang, key, phrase_int(done).text, phrase_int(total).text));
}

/* Until a chase has been worked out there is no total to give. */
static phrase footer_text(const view *v) {
    const int32_t step = step_at(v->playhead);
    const int32_t steps = tc_chase_result(v->sim->chase)->steps;
    if (view_is_searching(v))
        return count_text(v, "search.title", v->search->expanded, v->search->total);
    if (tc_chase_result(v->sim->chase)->outcome == TC_RUNNING || view_has_no_chase(v))
        return (phrase){0};
    /* A count as well as the bar would make every step of a plain GIF store most of the picture. */
    if (step < steps && v->has_progress_bar && simulation_is_simple(v->sim))
        return (phrase){0};
    return step < steps ? count_text(v, "legend.step", step, steps)
                        : outcome_text(v->lang, v->sim->chase);
}

/* Of the widest that it can be. */
static double footer_width(const view *v) {
    if (view_has_no_chase(v))
        return 0;
    const tc_result *result = tc_chase_result(v->sim->chase);
    const int32_t tiles = v->rules->size.col * v->rules->size.row;
    double width = label_width(v, count_text(v, "legend.step", result->steps, result->steps).text);
    if (result->outcome != TC_RUNNING)
        width = fmax(width, label_width(v, outcome_text(v->lang, v->sim->chase).text));
    if (figure_needs_search(v->figure, v->rules))
        width = fmax(width, label_width(v, count_text(v, "search.title", tiles, tiles).text));
    return width;
}

/* Moves `next` to a new line if it must. False if there is none left. */
static bool make_room(point *next, double width, box area) {
    if (next->x == 0 || next->x + width <= area.w)
        return true;
    if (next->y + 2 * LEGEND_LINE > area.h)
        return false;
    *next = (point){0, next->y + LEGEND_LINE};
    return true;
}

static void draw_entry(const view *v, const legend_entry *entry, point at) {
    draw_swatch(v, entry, (point){at.x + SWATCH / 2.0, at.y});
    draw_text(v->list, (point){at.x + label_indent(entry), at.y}, label_type(v), entry->label.text);
}

/* Leaves `next` after the last. False if some did not fit. */
static bool flow_entries(const view *v, const legend_entries *entries, box area, point *next,
                         bool drawn) {
    for (int i = 0; i < entries->count; i++) {
        const double width = entry_width(v, &entries->at[i]);
        if (!make_room(next, width, area))
            return false;
        if (drawn)
            draw_entry(v, &entries->at[i],
                       (point){area.x + next->x, area.y + LEGEND_LINE / 2.0 + next->y});
        next->x += width + ENTRY_GAP;
    }
    return true;
}

double draw_legend_entries(const view *v, const legend_entries *entries, box area) {
    if (!view_shows(v, LAYER_LEGEND))
        return 0;
    point next = {0, 0};
    flow_entries(v, entries, area, &next, true);
    return next.y + LEGEND_LINE;
}

/* The footer goes where it would follow the longest legend, so that it holds still. */
double draw_legend(const view *v, const camera *cam, symbol_set symbols, box area) {
    if (!view_shows(v, LAYER_LEGEND))
        return 0;
    const legend_entries shown = legend_entries_of(v, symbols);
    const legend_entries most = legend_entries_of(v, symbols | symbols_expected(v, cam));
    point next = {0, 0};
    flow_entries(v, &shown, area, &next, true);
    next = (point){0, 0};
    if (flow_entries(v, &most, area, &next, false) && make_room(&next, footer_width(v), area))
        draw_text(v->list, (point){area.x + area.w, area.y + LEGEND_LINE / 2.0 + next.y},
                  aligned(text_regular(TYPE_NOTE, v->theme->text), ALIGN_RIGHT),
                  footer_text(v).text);
    return next.y + LEGEND_LINE;
}

double legend_width(const view *v, symbol_set symbols) {
    const legend_entries entries = legend_entries_of(v, symbols);
    double width = footer_width(v);
    for (int i = 0; i < entries.count; i++)
        width += entry_width(v, &entries.at[i]) + ENTRY_GAP;
    return ceil(width);
}
