#include "cli/table.h"

#include "scene/forms.h"
#include "scene/keys.h"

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

static const char *move_name(const tc_reason *why) {
    if (why->move == TC_MOVE_START)
        return "start";
    return why->move >= TC_MOVE_BLOCKED ? "wait" : why->diagonal ? "diagonal" : "straight";
}

static phrase note_on(const tc_reason *why, tc_tile before) {
    if (why->move == TC_MOVE_BLOCKED)
        return phrase_of("wall at %d,%d", why->rejected.col, why->rejected.row);
    if (why->move == TC_MOVE_NO_ROUTE)
        return phrase_of("no route");
    if (!error_was_tested(why))
        return (phrase){""};
    const phrase tie = phrase_of("%s", why->slipped       ? "float slipped"
                                       : why->tested == 0 ? "tie"
                                                          : "");
    return tile_equals(before, why->from) ? phrase_of("line to %d,%d%s%s", why->to.col, why->to.row,
                                                      *tie.text ? "; " : "", tie.text)
                                          : tie;
}

static row row_of(const story *told, int32_t step) {
    const tc_chase *chase = told->chase;
    const tc_tile prey = tc_chase_prey(chase, step);
    const tc_reason why = tc_chase_reason(chase, step);
    const tc_tile at = tc_chase_path(chase)[step];
    row made = {0};
    made.cells[STEP] = phrase_int(step);
    made.cells[TILE] = phrase_of("%d,%d", at.col, at.row);
    made.cells[MOVE] = phrase_of("%s", move_name(&why));
    /* The heading has named the first line of a simple chase. */
    made.cells[NOTE] =
        note_on(&why, step > 0 && !story_is_simple(told) ? tc_chase_path(chase)[step - 1]
                                                         : (tc_tile){-1, -1});
    if (told->scene.prey != TC_PREY_STILL)
        made.cells[PREY] = phrase_of("%d,%d", prey.col, prey.row);
    /* Step 0 has the starting values, so each step's "before" is on the row above it. */
    const tc_reason first = tc_chase_reason(chase, 1);
    if (!error_was_tested(step == 0 ? &first : &why))
        return made;
    made.cells[D_AFTER] = fraction_text(error_as(FORM_D, &why, why.after));
    made.cells[E_AFTER] = fraction_text(error_as(FORM_E, &why, why.after));
    made.cells[E_INT_AFTER] = phrase_int(why.after);
    if (step == 0)
        return made;
    made.cells[D] = fraction_text(error_as(FORM_D, &why, why.tested));
    made.cells[E] = fraction_text(error_as(FORM_E, &why, why.tested));
    made.cells[E_INT] = phrase_int(why.tested);
    made.cells[DY1] = fraction_text(error_dy1(&why));
    made.cells[DY2] = fraction_text(error_dy2(&why));
    if (why.move == TC_MOVE_FLOAT)
        made.cells[ROUNDED] = phrase_of("%.9f", (double)why.rounded);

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
static void print_steps(FILE *out, const story *told) {
    const int32_t steps = tc_chase_result(told->chase)->steps;
    int widths[COLUMN_COUNT] = {0};
    for (int32_t step = 0; step <= steps; step++) {
        const row next = row_of(told, step);
        widen(widths, &next, false);
    }
    widen(widths, &HEADINGS, true);
    print_row(out, widths, &HEADINGS);
    for (int32_t step = 0; step <= steps && !ferror(out); step++) {
        const row next = row_of(told, step);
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

void table_print(FILE *out, const story *told) {
    const scene *shown = &told->scene;
    const tc_stepper line = tc_stepper_start(shown->start, shown->end, TC_TIE_STEP);
    fprintf(out, "%s from %d,%d to %d,%d: dx = %s, dy = %s\n\n", METHOD_NAMES[shown->method],
            shown->start.col, shown->start.row, shown->end.col, shown->end.row,
            phrase_int(line.dx).text, phrase_int(line.dy).text);
    print_steps(out, told);
    fputc('\n', out);
    print_measures(out, shown->method, told->chase);
    if (!told->rival)
        return;
    print_measures(out, rival_method(shown), told->rival);
    if (told->parting)
        fprintf(out, "they part at step %d\n", told->parting);
    else
        fputs("they take the same tiles\n", out);
}
