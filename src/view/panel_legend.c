#include "view/panel_legend.h"

#include "view/legend.h"

#include <string.h>

static int method_count(const panel_set *panels) {
    return panels->compares ? COMPARED_METHODS : 1;
}

static bool has_entry(const legend_entries *entries, const legend_entry *sought) {
    for (const legend_entry *next = entries->at; next < entries->at + entries->count; next++)
        if (next->ink == sought->ink && strcmp(next->label.text, sought->label.text) == 0)
            return true;
    return false;
}

/* Those with a swatch, or those that are only words. */
static void add_new(legend_entries *to, const legend_entries *from, bool with_swatch) {
    for (const legend_entry *next = from->at; next < from->at + from->count; next++)
        if ((next->swatch != SWATCH_NONE) == with_swatch && !has_entry(to, next) &&
            to->count < MOST_ENTRIES)
            to->at[to->count++] = *next;
}

/* Both paths come first, and words last. */
double draw_panel_legend(const view *whole, const panel_set *panels,
                         const symbol_set symbols[COMPARED_METHODS], box area) {
    static const struct {
        symbol_set symbols;
        bool with_swatch;
    } groups[] = {{SYMBOL_TRAIL | SYMBOL_AHEAD, true}, {UINT32_MAX, true}, {UINT32_MAX, false}};
    legend_entries all = {0};
    for (int group = 0; group < COUNT(groups); group++) {
        for (int method = 0; method < method_count(panels); method++) {
            simulation alone;
            const view v = panel_view(whole, panels, method, &alone);
            const legend_entries own =
                legend_entries_of(&v, symbols[method] & groups[group].symbols);
            add_new(&all, &own, groups[group].with_swatch);
        }
    }
    return draw_legend_entries(whole, &all, area);
}

double panel_legend_height(const view *whole, const panel_set *panels, const camera *cam,
                           box area) {
    symbol_set expected[COMPARED_METHODS] = {0};
    for (int method = 0; method < method_count(panels); method++) {
        simulation alone;
        const view v = panel_view(whole, panels, method, &alone);
        expected[method] = symbols_expected(&v, cam);
    }
    return draw_panel_legend(whole, panels, expected, area);
}
