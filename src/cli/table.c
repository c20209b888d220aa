#include "cli/table.h"

#include "scene/keys.h"
#include "scene/methods.h"
#include "simulation/forms.h"

#include <string.h>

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

static const row HEADINGS = {{{"step"},
                              {"tile"},
                              {"prey"},
                              {"move"},
                              {"d"},
                              {"after"},
                              {"e"},
                              {"after"},
                              {"e'"},
                              {"after"},
                              {"dy1"},
                              {"dy2"},
                              {"float e"},
                              {"note"}}};

static const char *move_name(const tc_reason *reason) {
    if (reason->move == TC_MOVE_START)
        return "start";
    return move_is_wait(reason->move) ? "wait" : reason->diagonal ? "diagonal" : "straight";
}

static phrase note_on(const tc_reason *reason, tc_tile before) {
    if (reason->move == TC_MOVE_BLOCKED)
        return phrase_of("wall at %d,%d", reason->rejected.col, reason->rejected.row);
    if (reason->move == TC_MOVE_NO_ROUTE)
        return phrase_of("no route");
    if (!error_was_tested(reason))
        return (phrase){""};
    const phrase tie = phrase_of("%s", reason->slipped       ? "float slipped"
                                       : reason->tested == 0 ? "tie"
                                                             : "");
    return tile_equals(before, reason->from)
               ? phrase_of("line to %d,%d%s%s", reason->to.col, reason->to.row,
                           *tie.text ? "; " : "", tie.text)
               : tie;
}

static row row_of(const simulation *sim, int32_t step) {
    const tc_chase *chase = sim->chase;
    const tc_tile prey = tc_chase_prey(chase, step);
    const tc_reason reason = tc_chase_reason(chase, step);
    const tc_tile at = tc_chase_path(chase)[step];
    row made = {0};
    made.cells[STEP] = phrase_int(step);
    made.cells[TILE] = phrase_of("%d,%d", at.col, at.row);
    made.cells[MOVE] = phrase_of("%s", move_name(&reason));
    /* The heading has named the first line of a simple chase. */
    made.cells[NOTE] =
        note_on(&reason, step > 0 && !simulation_is_simple(sim) ? tc_chase_path(chase)[step - 1]
                                                                : (tc_tile){-1, -1});
    if (sim->rules.prey != TC_PREY_STILL)
        made.cells[PREY] = phrase_of("%d,%d", prey.col, prey.row);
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
    for (int i = 0; i < COLUMN_COUNT; i++)
        if ((int)strlen(by->cells[i].text) > widths[i] && (widths[i] || !only_used))
            widths[i] = (int)strlen(by->cells[i].text);
}

static void print_row(FILE *out, const int widths[COLUMN_COUNT], const row *printed) {
    int end = COLUMN_COUNT;
    while (end > 0 && (!widths[end - 1] || !*printed->cells[end - 1].text))
        end--;
    for (int i = 0; i < end; i++)
        if (widths[i])
            fprintf(out, "%s%*s", i ? "  " : "", i == NOTE ? 0 : widths[i], printed->cells[i].text);
    fputc('\n', out);
}

/* A column that no step fills is left out. */
static void print_steps(FILE *out, const simulation *sim) {
    const int32_t steps = tc_chase_result(sim->chase)->steps;
    int widths[COLUMN_COUNT] = {0};
    for (int32_t step = 0; step <= steps; step++) {
        const row next = row_of(sim, step);
        widen(widths, &next, false);
    }
    widen(widths, &HEADINGS, true);
    print_row(out, widths, &HEADINGS);
    for (int32_t step = 0; step <= steps && !ferror(out); step++) {
        const row next = row_of(sim, step);
        print_row(out, widths, &next);
    }
}

static void print_measures(FILE *out, int32_t method, const tc_chase *chase) {
    const tc_result *result = tc_chase_result(chase);
    fprintf(out, "%s: %s after %d step%s, walked %.2f, at most %.2f off the line\n",
            METHOD_NAMES[method], OUTCOME_NAMES[result->outcome], result->steps,
            result->steps == 1 ? "" : "s", result->walked, result->deviation);
    if (result->outcome == TC_BLOCKED)
        fprintf(out, "the wall is at %d,%d\n", result->wall.col, result->wall.row);
}

void table_print(FILE *out, const simulation *sim) {
    const chase_settings *rules = &sim->rules;
    const tc_stepper line = tc_stepper_start(rules->start, rules->end, TC_TIE_STEP);
    fprintf(out, "%s from %d,%d to %d,%d: dx = %s, dy = %s\n\n", METHOD_NAMES[rules->method],
            rules->start.col, rules->start.row, rules->end.col, rules->end.row,
            phrase_int(line.dx).text, phrase_int(line.dy).text);
    print_steps(out, sim);
    fputc('\n', out);
    print_measures(out, rules->method, sim->chase);
    if (!sim->rival)
        return;
    print_measures(out, rival_method(rules), sim->rival);
    if (sim->parting)
        fprintf(out, "they part at step %d\n", sim->parting);
    else
        fputs("they take the same tiles\n", out);
}
