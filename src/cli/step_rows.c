#include "cli/step_rows.h"

#include "cli/terminal_text.h"
#include "scene/methods.h"
#include "simulation/forms.h"

#include <stdlib.h>
#include <string.h>

phrase tile_cell(tc_tile tile) {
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

step_row step_headings(language in, const simulation *sim) {
    const phrase after = tr_cell(in, "path.after");
    return (step_row){{[COLUMN_STEP] = tr_cell(in, "path.step"),
                       [COLUMN_TILE] = tr_cell(in, "path.tile"),
                       [COLUMN_PREY] = tr_cell(in, "path.prey"),
                       [COLUMN_MOVE] = tr_cell(in, "path.move"),
                       [COLUMN_GROUND] = tr_cell(in, "path.ground"),
                       [COLUMN_D] = phrase_of("d"),
                       [COLUMN_D_AFTER] = after,
                       [COLUMN_E] = phrase_of("e"),
                       [COLUMN_E_AFTER] = after,
                       [COLUMN_E_INT] = phrase_of("e'"),
                       [COLUMN_E_INT_AFTER] = after,
                       [COLUMN_DY1] = tr_cell(in, distance_key(sim), "1"),
                       [COLUMN_DY2] = tr_cell(in, distance_key(sim), "2"),
                       [COLUMN_ROUNDED] = tr_cell(in, "path.float"),
                       [COLUMN_NOTE] = tr_cell(in, "path.note")}};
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
        return tr_cell(in, "path.wall", tile_cell(reason->rejected).text);
    if (reason->move == TC_MOVE_CROWDED || reason->move == TC_MOVE_AROUND)
        return tr_cell(in, reason->move == TC_MOVE_CROWDED ? "path.crowded" : "path.around",
                       tile_cell(reason->rejected).text);
    if (reason->move == TC_MOVE_NO_ROUTE)
        return tr_cell(in, "path.no-route");
    if (!error_was_tested(reason))
        return (phrase){""};
    const phrase tie = reason->slipped       ? tr_cell(in, "path.slipped")
                       : reason->tested == 0 ? tr_cell(in, "path.tie")
                                             : (phrase){""};
    if (!tile_equals(before, reason->from))
        return tie;
    return tr_cell(in, *tie.text ? "path.line-and" : "path.line", tile_cell(reason->to).text,
                   tie.text);
}

phrase pack_catch_text(language in, const tc_chase *chase) {
    const int32_t catcher = tc_chase_catcher(chase);
    if (catcher <= 0)
        return (phrase){""};
    return tr_cell(in, "path.pack-caught",
                   tile_cell(tc_chase_predator(chase, (size_t)catcher, 0)).text);
}

step_row step_row_of(language in, const simulation *sim, int32_t step) {
    const tc_chase *chase = sim->chase;
    const tc_tile prey = tc_chase_prey(chase, step);
    const tc_reason reason = tc_chase_reason(chase, step);
    const tc_tile at = tc_chase_path(chase)[step];
    step_row made = {0};
    made.cells[COLUMN_STEP] = phrase_int(step);
    made.cells[COLUMN_TILE] = tile_cell(at);
    made.cells[COLUMN_MOVE] = tr_cell(in, move_key(&reason));
    /* The heading has named the first line of a simple chase. */
    made.cells[COLUMN_NOTE] =
        note_on(in, &reason,
                step > 0 && !simulation_is_simple(sim) ? tc_chase_path(chase)[step - 1]
                                                       : (tc_tile){-1, -1});
    if (step == tc_chase_result(chase)->steps && tc_chase_catcher(chase) > 0)
        made.cells[COLUMN_NOTE] = pack_catch_text(in, chase);
    if (board_has_costs(&sim->rules) && step > 0 && !move_is_wait(reason.move))
        made.cells[COLUMN_GROUND] = phrase_int(tc_grid_cost(sim->rules.grid, at));
    if (sim->rules.prey != TC_PREY_STILL)
        made.cells[COLUMN_PREY] = tile_cell(prey);
    /* Step 0 has the starting values, so each step's "before" is on the row above it. */
    const tc_reason first = tc_chase_reason(chase, 1);
    if (!error_was_tested(step == 0 ? &first : &reason))
        return made;
    made.cells[COLUMN_D_AFTER] = fraction_text(error_as(FORM_D, &reason, reason.after));
    made.cells[COLUMN_E_AFTER] = fraction_text(error_as(FORM_E, &reason, reason.after));
    made.cells[COLUMN_E_INT_AFTER] = phrase_int(reason.after);
    if (step == 0)
        return made;
    made.cells[COLUMN_D] = fraction_text(error_as(FORM_D, &reason, reason.tested));
    made.cells[COLUMN_E] = fraction_text(error_as(FORM_E, &reason, reason.tested));
    made.cells[COLUMN_E_INT] = phrase_int(reason.tested);
    made.cells[COLUMN_DY1] = fraction_text(error_dy1(&reason));
    made.cells[COLUMN_DY2] = fraction_text(error_dy2(&reason));
    if (reason.move == TC_MOVE_FLOAT)
        made.cells[COLUMN_ROUNDED] = phrase_of("%.9f", (double)reason.rounded);

    return made;
}

static void widen(int widths[COLUMN_COUNT], const step_row *by, bool only_used) {
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const int width = display_width(by->cells[i].text);
        if (width > widths[i] && (widths[i] || !only_used))
            widths[i] = width;
    }
}

void step_columns_measure(language in, const simulation *sim, const step_row *headings,
                          int widths[COLUMN_COUNT]) {
    memset(widths, 0, COLUMN_COUNT * sizeof *widths);
    for (int32_t step = 0; step <= tc_chase_result(sim->chase)->steps; step++) {
        const step_row next = step_row_of(in, sim, step);
        widen(widths, &next, false);
    }
    widen(widths, headings, true);
}
