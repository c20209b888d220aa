#include "cli/table.h"

#include "base/translations.h"
#include "cli/terminal_text.h"
#include "scene/keys.h"
#include "scene/methods.h"
#include "simulation/forms.h"

#include <stdlib.h>

enum {
    STEP,
    TILE,
    PREY,
    MOVE,
    D,
    D_AFTER,
    E,
    E_AFTER,
    E_INT,
    E_INT_AFTER,
    DY1,
    DY2,
    ROUNDED,
    NOTE,
    COLUMN_COUNT
};

typedef struct {
    phrase cells[COLUMN_COUNT];
} row;

#define cell(in, ...) phrase_of("%s", tr(in, __VA_ARGS__))

static phrase tile_text(tc_tile tile) {
    return phrase_of("%d,%d", tile.col, tile.row);
}

/* A chase that follows one line, and is steep, has its distances across columns. */
static const char *distance_key(const simulation *sim) {
    const tc_tile from = sim->rules.start;
    const tc_tile to = sim->rules.end;
    if (!simulation_is_simple(sim))
        return "path.distance";
    return abs(to.row - from.row) >= abs(to.col - from.col) ? "path.distance-steep"
                                                            : "path.distance-shallow";
}

static row headings(language in, const simulation *sim) {
    const phrase after = cell(in, "path.after");
    return (row){{[STEP] = cell(in, "path.step"),
                  [TILE] = cell(in, "path.tile"),
                  [PREY] = cell(in, "path.prey"),
                  [MOVE] = cell(in, "path.move"),
                  [D] = phrase_of("d"),
                  [D_AFTER] = after,
                  [E] = phrase_of("e"),
                  [E_AFTER] = after,
                  [E_INT] = phrase_of("e'"),
                  [E_INT_AFTER] = after,
                  [DY1] = cell(in, distance_key(sim), "1"),
                  [DY2] = cell(in, distance_key(sim), "2"),
                  [ROUNDED] = cell(in, "path.float"),
                  [NOTE] = cell(in, "path.note")}};
}

static const char *move_key(const tc_reason *reason) {
    if (reason->move == TC_MOVE_START)
        return "path.start";
    if (move_is_wait(reason->move))
        return "path.wait";
    return reason->diagonal ? "path.diagonal" : "path.straight";
}

static phrase note_on(language in, const tc_reason *reason, tc_tile before) {
    if (reason->move == TC_MOVE_BLOCKED)
        return cell(in, "path.wall", tile_text(reason->rejected).text);
    if (reason->move == TC_MOVE_NO_ROUTE)
        return cell(in, "path.no-route");
    if (!error_was_tested(reason))
        return (phrase){""};
    const phrase tie = reason->slipped       ? cell(in, "path.slipped")
                       : reason->tested == 0 ? cell(in, "path.tie")
                                             : (phrase){""};
    if (!tile_equals(before, reason->from))
        return tie;
    return cell(in, *tie.text ? "path.line-and" : "path.line", tile_text(reason->to).text,
                tie.text);
}

static row row_of(language in, const simulation *sim, int32_t step) {
    const tc_chase *chase = sim->chase;
    const tc_tile prey = tc_chase_prey(chase, step);
    const tc_reason reason = tc_chase_reason(chase, step);
    const tc_tile at = tc_chase_path(chase)[step];
    row made = {0};
    made.cells[STEP] = phrase_int(step);
    made.cells[TILE] = tile_text(at);
    made.cells[MOVE] = cell(in, move_key(&reason));
    /* The heading has named the first line of a simple chase. */
    made.cells[NOTE] =
        note_on(in, &reason,
                step > 0 && !simulation_is_simple(sim) ? tc_chase_path(chase)[step - 1]
                                                       : (tc_tile){-1, -1});
    if (sim->rules.prey != TC_PREY_STILL)
        made.cells[PREY] = tile_text(prey);
    /* Step 0 has the starting values, so each step's "before" is on the row above it. */
    const tc_reason first = tc_chase_reason(chase, 1);
    if (!error_was_tested(step == 0 ? &first : &reason))
        return made;
    made.cells[D_AFTER] = fraction_text(error_as(FORM_D, &reason, reason.after));
    made.cells[E_AFTER] = fraction_text(error_as(FORM_E, &reason, reason.after));
    made.cells[E_INT_AFTER] = phrase_int(reason.after);
    if (step == 0)
        return made;
    made.cells[D] = fraction_text(error_as(FORM_D, &reason, reason.tested));
    made.cells[E] = fraction_text(error_as(FORM_E, &reason, reason.tested));
    made.cells[E_INT] = phrase_int(reason.tested);
    made.cells[DY1] = fraction_text(error_dy1(&reason));
    made.cells[DY2] = fraction_text(error_dy2(&reason));
    if (reason.move == TC_MOVE_FLOAT)
        made.cells[ROUNDED] = phrase_of("%.9f", (double)reason.rounded);

    return made;
}

static void widen(int widths[COLUMN_COUNT], const row *by, bool only_used) {
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const int width = display_width(by->cells[i].text);
        if (width > widths[i] && (widths[i] || !only_used))
            widths[i] = width;
    }
}

static void print_row(FILE *out, const int widths[COLUMN_COUNT], const row *printed) {
    int end = COLUMN_COUNT;
    while (end > 0 && (!widths[end - 1] || !*printed->cells[end - 1].text))
        end--;
    for (int i = 0; i < end; i++) {
        const char *text = printed->cells[i].text;
        const int padding = i == NOTE ? 0 : widths[i] - display_width(text);
        if (widths[i])
            fprintf(out, "%*s%s", padding + (i ? 2 : 0), "", text);
    }
    fputc('\n', out);
}

/* A column that no step fills is left out. */
static void print_steps(FILE *out, language in, const simulation *sim) {
    const int32_t steps = tc_chase_result(sim->chase)->steps;
    int widths[COLUMN_COUNT] = {0};
    for (int32_t step = 0; step <= steps; step++) {
        const row next = row_of(in, sim, step);
        widen(widths, &next, false);
    }
    const row top = headings(in, sim);
    widen(widths, &top, true);
    print_row(out, widths, &top);
    for (int32_t step = 0; step <= steps && !ferror(out); step++) {
        const row next = row_of(in, sim, step);
        print_row(out, widths, &next);
    }
}

/* The English is as released, with the names that scenes and JSON use. */
static phrase method_text(language in, int32_t method) {
    const char *name = METHOD_NAMES[method];
    return in == LANG_EN ? phrase_of("%s", name) : cell(in, phrase_of("method.%s", name).text);
}

static void print_measures(FILE *out, language in, int32_t method, const tc_chase *chase) {
    const tc_result *result = tc_chase_result(chase);
    const phrase steps = cell(in, result->steps == 1 ? "path.one-step" : "path.steps",
                              phrase_int(result->steps).text);
    const phrase outcome =
        cell(in, phrase_of("path.%s", OUTCOME_NAMES[result->outcome]).text, steps.text);
    fprintf(out, "%s\n",
            tr(in, "path.measures", method_text(in, method).text, outcome.text,
               phrase_of("%.2f", result->walked).text, phrase_of("%.2f", result->deviation).text));
    if (result->outcome == TC_BLOCKED)
        fprintf(out, "%s\n", tr(in, "path.wall-is", tile_text(result->wall).text));
}

/* In English dx is the longer distance, as released. In Chinese Δx is the horizontal one. */
static void print_title(FILE *out, language in, const simulation *sim) {
    const chase_settings *rules = &sim->rules;
    const int32_t cols = abs(rules->end.col - rules->start.col);
    const int32_t rows = abs(rules->end.row - rules->start.row);
    const bool traded = in == LANG_EN && rows > cols;
    fprintf(out, "%s\n",
            tr(in, "path.title", method_text(in, rules->method).text, tile_text(rules->start).text,
               tile_text(rules->end).text, phrase_int(traded ? rows : cols).text,
               phrase_int(traded ? cols : rows).text));
    const tc_reason first = tc_chase_reason(sim->chase, 1);
    if (in != LANG_EN && rows >= cols && simulation_is_simple(sim) && error_was_tested(&first))
        fprintf(out, "%s\n", tr(in, "path.steep"));
    fputc('\n', out);
}

void table_print(FILE *out, language in, const simulation *sim) {
    print_title(out, in, sim);
    print_steps(out, in, sim);
    fputc('\n', out);
    print_measures(out, in, sim->rules.method, sim->chase);
    if (!sim->rival)
        return;
    print_measures(out, in, rival_method(&sim->rules), sim->rival);
    fprintf(out, "%s\n",
            tr(in, sim->parting ? "path.part" : "path.same", phrase_int(sim->parting).text));
}
