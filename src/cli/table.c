#include "cli/table.h"

#include "cli/step_rows.h"
#include "cli/terminal_text.h"
#include "scene/keys.h"
#include "simulation/forms.h"

#include <stdlib.h>

static void print_row(FILE *out, const int widths[COLUMN_COUNT], const step_row *printed) {
    int end = COLUMN_COUNT;
    while (end > 0 && (!widths[end - 1] || !*printed->cells[end - 1].text))
        end--;
    for (int i = 0; i < end; i++) {
        const char *text = printed->cells[i].text;
        const int padding = i == COLUMN_NOTE ? 0 : widths[i] - display_width(text);
        if (widths[i])
            fprintf(out, "%*s%s", padding + (i ? 2 : 0), "", text);
    }
    fputc('\n', out);
}

static void print_steps(FILE *out, language in, const simulation *sim) {
    const int32_t steps = tc_chase_result(sim->chase)->steps;
    const step_row top = step_headings(in, sim);
    int widths[COLUMN_COUNT];
    step_columns_measure(in, sim, &top, widths);
    print_row(out, widths, &top);
    for (int32_t step = 0; step <= steps && !ferror(out); step++) {
        const step_row next = step_row_of(in, sim, step);
        print_row(out, widths, &next);
    }
}

/* The English is as released, with the names that scenes and JSON use. */
static phrase method_text(language in, int32_t method) {
    const char *name = METHOD_NAMES[method];
    return in == LANG_EN ? phrase_of("%s", name) : tr_cell(in, phrase_of("method.%s", name).text);
}

static void print_measures(FILE *out, language in, const simulation *sim, const tc_chase *chase) {
    const int32_t method = chase == sim->rival ? rival_method(&sim->rules) : sim->rules.method;
    const tc_result *result = tc_chase_result(chase);
    const phrase steps = tr_cell(in, result->steps == 1 ? "path.one-step" : "path.steps",
                                 phrase_int(result->steps).text);
    const phrase outcome =
        tr_cell(in, phrase_of("path.%s", OUTCOME_NAMES[result->outcome]).text, steps.text);
    fprintf(out, "%s\n",
            tr(in, "path.measures", method_text(in, method).text, outcome.text,
               phrase_of("%.2f", result->walked).text, phrase_of("%.2f", result->deviation).text));
    if (board_has_costs(&sim->rules))
        fprintf(out, "%s\n", tr(in, "path.cost", phrase_of("%.2f", tc_chase_cost(chase)).text));
    if (tc_chase_catcher(chase) > 0)
        fprintf(out, "%s\n", pack_catch_text(in, chase).text);
    if (result->outcome == TC_BLOCKED)
        fprintf(out, "%s\n", tr(in, "path.wall-is", tile_cell(result->wall).text));
}

/* In English dx is the longer distance, as released. In Chinese Δx is the horizontal one. */
static void print_title(FILE *out, language in, const simulation *sim) {
    const chase_settings *rules = &sim->rules;
    const int32_t cols = abs(rules->end.col - rules->start.col);
    const int32_t rows = abs(rules->end.row - rules->start.row);
    const bool traded = in == LANG_EN && rows > cols;
    fprintf(out, "%s\n",
            tr(in, "path.title", method_text(in, rules->method).text, tile_cell(rules->start).text,
               tile_cell(rules->end).text, phrase_int(traded ? rows : cols).text,
               phrase_int(traded ? cols : rows).text));
    if (rules->pack.count > 0)
        fprintf(out, "%s\n", tr(in, "path.pack", phrase_int(rules->pack.count + 1).text));
    const tc_reason first = tc_chase_reason(sim->chase, 1);
    if (in != LANG_EN && rows >= cols && simulation_is_simple(sim) && error_was_tested(&first))
        fprintf(out, "%s\n", tr(in, "path.steep"));
    fputc('\n', out);
}

void table_print(FILE *out, language in, const simulation *sim) {
    print_title(out, in, sim);
    print_steps(out, in, sim);
    fputc('\n', out);
    print_measures(out, in, sim, sim->chase);
    if (!sim->rival)
        return;
    print_measures(out, in, sim, sim->rival);
    fprintf(out, "%s\n",
            tr(in, sim->parting ? "path.part" : "path.same", phrase_int(sim->parting).text));
}
