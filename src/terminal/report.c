#include "terminal/report.h"

#include "scene/keys.h"
#include "scene/methods.h"
#include "simulation/json.h"
#include "terminal/text.h"
#include "view/figure/alt_text.h"
#include "view/inspector/track_text.h"
#include "view/view.h"

#include <stdlib.h>

const char *const REPORT_NAMES[] = {"table", "board",    "csv", "json",
                                    "scene", "markdown", "alt", NULL};

typedef enum {
    COLUMN_STEP,
    COLUMN_TILE,
    COLUMN_PREY,
    COLUMN_MOVE,
    COLUMN_GROUND, /* the cost of the tile entered */
    COLUMN_D,
    COLUMN_D_AFTER,
    COLUMN_E,
    COLUMN_E_AFTER,
    COLUMN_E_INT,
    COLUMN_E_INT_AFTER,
    COLUMN_DY1,
    COLUMN_DY2,
    COLUMN_ROUNDED,
    COLUMN_NOTE,
    COLUMN_COUNT
} step_column;

typedef struct {
    phrase cells[COLUMN_COUNT];
} step_row;

#define tr_cell(in, ...) phrase_of("%s", tr(in, __VA_ARGS__))
#define say(in, ...) print_line(tr(in, __VA_ARGS__))

static const struct {
    step_column tested, after;
} FORM_COLUMNS[FORM_COUNT] = {[FORM_INTEGER] = {COLUMN_E_INT, COLUMN_E_INT_AFTER},
                              [FORM_D] = {COLUMN_D, COLUMN_D_AFTER},
                              [FORM_E] = {COLUMN_E, COLUMN_E_AFTER}};

/* Whether the chase follows one line along rows, as the loop does at 45° too. */
static bool is_steep(const simulation *sim) {
    const chase_settings *rules = &sim->rules;
    return simulation_is_simple(sim) &&
           abs(rules->end.row - rules->start.row) >= abs(rules->end.col - rules->start.col);
}

static const char *distance_key(const simulation *sim) {
    return !simulation_is_simple(sim) ? "path.distance"
           : is_steep(sim)            ? "path.distance-steep"
                                      : "path.distance-shallow";
}

static step_row step_headings(language in, const simulation *sim) {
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
    if (reason->move == TC_MOVE_JUMP)
        return "path.jump";
    return reason->diagonal ? "path.diagonal" : "path.straight";
}

static phrase note_on(language in, const tc_reason *reason, tc_tile before) {
    if (reason->move == TC_MOVE_BLOCKED)
        return tr_cell(in, "path.wall", coords(reason->rejected));
    if (reason->move == TC_MOVE_CROWDED || reason->move == TC_MOVE_AROUND)
        return tr_cell(in, reason->move == TC_MOVE_CROWDED ? "path.crowded" : "path.around",
                       coords(reason->rejected));
    if (reason->move == TC_MOVE_NO_ROUTE)
        return tr_cell(in, "path.no-route");
    if (!error_was_tested(reason))
        return (phrase){""};
    const phrase tie = reason->slipped       ? tr_cell(in, "path.slipped")
                       : reason->tested == 0 ? tr_cell(in, "path.tie")
                                             : (phrase){""};
    if (!tile_equals(before, reason->from))
        return tie;
    return tr_cell(in, *tie.text ? "path.line-and" : "path.line", coords(reason->to), tie.text);
}

/* Empty unless an added fox caught it. */
static phrase pack_catch_text(language in, const tc_chase *chase) {
    const int32_t catcher = tc_chase_catcher(chase);
    if (catcher <= 0)
        return (phrase){""};
    return tr_cell(in, "path.pack-caught", coords(tc_chase_predator(chase, (size_t)catcher, 0)));
}

static step_row step_row_of(language in, const simulation *sim, int32_t step) {
    const tc_chase *chase = sim->chase;
    const tc_reason reason = tc_chase_reason(chase, step);
    const tc_tile at = tc_chase_path(chase)[step];
    step_row made = {0};
    made.cells[COLUMN_STEP] = phrase_int(step);
    made.cells[COLUMN_TILE] = phrase_of("%s", coords(at));
    made.cells[COLUMN_MOVE] = tr_cell(in, move_key(&reason));
    /* The heading has named the first line of a simple chase. */
    made.cells[COLUMN_NOTE] =
        note_on(in, &reason,
                step > 0 && !simulation_is_simple(sim) ? tc_chase_path(chase)[step - 1]
                                                       : (tc_tile){-1, -1});
    if (step == tc_chase_result(chase)->steps && tc_chase_catcher(chase) > 0)
        made.cells[COLUMN_NOTE] = pack_catch_text(in, chase);
    if (board_has_costs(&sim->rules) && step > 0 && !move_is_wait(reason.move) &&
        reason.move != TC_MOVE_JUMP && !tc_grid_wall(sim->rules.grid, at))
        made.cells[COLUMN_GROUND] = phrase_int(tc_grid_cost(sim->rules.grid, at));
    if (sim->rules.prey != TC_PREY_STILL)
        made.cells[COLUMN_PREY] = phrase_of("%s", coords(tc_chase_prey(chase, step)));
    /* Step 0 has the starting values, so each step's "before" is on the row above it. */
    const tc_reason first = tc_chase_reason(chase, 1);
    if (!error_was_tested(step == 0 ? &first : &reason))
        return made;
    for (error_form form = 0; form < FORM_COUNT; form++) {
        made.cells[FORM_COLUMNS[form].after] = fraction_text(error_as(form, &reason, reason.after));
        if (step > 0)
            made.cells[FORM_COLUMNS[form].tested] =
                fraction_text(error_as(form, &reason, reason.tested));
    }
    if (step == 0)
        return made;
    made.cells[COLUMN_DY1] = fraction_text(error_dy1(&reason));
    made.cells[COLUMN_DY2] = fraction_text(error_dy2(&reason));
    if (reason.move == TC_MOVE_FLOAT)
        made.cells[COLUMN_ROUNDED] = phrase_of("%.9f", (double)reason.rounded);
    return made;
}

/* Widens each column from 0 to fit. One that no step fills stays at 0, and is left out. */
static void measure_columns(language in, const simulation *sim, const step_row *headings,
                            int widths[COLUMN_COUNT]) {
    for (int32_t step = 0; step <= tc_chase_result(sim->chase)->steps; step++) {
        const step_row next = step_row_of(in, sim, step);
        for (int i = 0; i < COLUMN_COUNT; i++) {
            const int width = display_width(next.cells[i].text);
            widths[i] = width > widths[i] ? width : widths[i];
        }
    }
    for (int i = 0; i < COLUMN_COUNT; i++)
        if (widths[i] && widths[i] < display_width(headings->cells[i].text))
            widths[i] = display_width(headings->cells[i].text);
}

static void print_steps(language in, const simulation *sim, const int widths[COLUMN_COUNT],
                        void (*use)(const int *, const step_row *)) {
    for (int32_t step = 0; step <= tc_chase_result(sim->chase)->steps && !ferror(stdout); step++) {
        const step_row next = step_row_of(in, sim, step);
        use(widths, &next);
    }
}

static void print_row(const int widths[COLUMN_COUNT], const step_row *printed) {
    int end = COLUMN_COUNT;
    while (end > 0 && (!widths[end - 1] || !*printed->cells[end - 1].text))
        end--;
    for (int i = 0; i < end; i++) {
        const char *text = printed->cells[i].text;
        const int padding = i == COLUMN_NOTE ? 0 : widths[i] - display_width(text);
        if (widths[i])
            print("%*s%s", padding + (i ? 2 : 0), "", text);
    }
    print("\n");
}

/* In English it is the name that scenes and JSON use. */
static phrase method_heading(language in, int32_t method) {
    const char *name = METHOD_NAMES[method];
    return in == LANG_EN ? phrase_of("%s", name) : tr_cell(in, phrase_of("method.%s", name).text);
}

static void print_measures(language in, const simulation *sim, const tc_chase *chase) {
    const int32_t method = chase == sim->rival ? rival_method(&sim->rules) : sim->rules.method;
    const tc_result *result = tc_chase_result(chase);
    const phrase steps =
        tr_cell(in, result->steps == 1 ? "path.one-step" : "path.steps", digits(result->steps));
    const phrase outcome =
        tr_cell(in, phrase_of("path.%s", simulation_outcome(sim, chase)).text, steps.text);
    say(in, "path.measures", method_heading(in, method).text, outcome.text,
        phrase_of("%.2f", result->walked).text, phrase_of("%.2f", result->deviation).text);
    if (board_has_costs(&sim->rules))
        say(in, "path.cost", phrase_of("%.2f", tc_chase_cost(chase)).text);
    if (tc_chase_catcher(chase) > 0 && !rules_lack_prey(&sim->rules))
        print_line(pack_catch_text(in, chase).text);
    if (result->outcome == TC_BLOCKED)
        say(in, "path.wall-is", coords(result->wall));
}

/* In English dx is the longer distance. In Chinese Δx is the horizontal one. */
static void print_title(language in, const simulation *sim) {
    const chase_settings *rules = &sim->rules;
    const int32_t cols = abs(rules->end.col - rules->start.col);
    const int32_t rows = abs(rules->end.row - rules->start.row);
    const bool traded = in == LANG_EN && rows > cols;
    say(in, "path.title", method_heading(in, rules->method).text, coords(rules->start),
        coords(rules->end), digits(traded ? rows : cols), digits(traded ? cols : rows));
    if (rules->pack.count > 0)
        say(in, "path.pack", digits(rules->pack.count + 1));
    const tc_reason first = tc_chase_reason(sim->chase, 1);
    if (in != LANG_EN && is_steep(sim) && error_was_tested(&first))
        say(in, "path.steep");
    print("\n");
}

static void print_review(language in, const simulation *sim) {
    const track_review *review = &sim->review;
    if (rules_mark_track(&sim->rules))
        print_line(marks_text(in, sim).text);
    for (int32_t i = 0; i < review_listed(review); i++)
        print_line(fault_text(in, &review->faults[i]).text);
    if (review->fault_count > MAX_FAULTS)
        say(in, "path.more-faults", digits(review->fault_count - MAX_FAULTS));
}

static void print_table(language in, const simulation *sim) {
    const step_row top = step_headings(in, sim);
    int widths[COLUMN_COUNT] = {0};
    print_title(in, sim);
    measure_columns(in, sim, &top, widths);
    print_row(widths, &top);
    print_steps(in, sim, widths, print_row);
    print("\n");
    print_measures(in, sim, sim->chase);
    if (sim->rival) {
        print_measures(in, sim, sim->rival);
        say(in, sim->parting ? "path.part" : "path.same", digits(sim->parting));
    }
    print_review(in, sim);
}

enum { LEAST_WIDTH = 3 }; /* some parsers want three characters under a heading */

static step_row markdown_headings(language in, const simulation *sim) {
    const bool steep = simulation_is_simple(sim) && line_is_steep(sim->rules.start, sim->rules.end);
    step_row made = step_headings(in, sim);
    for (error_form form = 0; form < FORM_COUNT; form++) {
        const char *symbol = quantity_symbol(form_quantity(form), steep);
        made.cells[FORM_COLUMNS[form].tested] = tr_cell(in, "path.tested", symbol);
        made.cells[FORM_COLUMNS[form].after] = tr_cell(in, "path.then", symbol);
    }
    made.cells[COLUMN_DY1] = phrase_of("%s", quantity_symbol(QUANTITY_DIAGONAL, steep));
    made.cells[COLUMN_DY2] = phrase_of("%s", quantity_symbol(QUANTITY_STRAIGHT, steep));
    return made;
}

static bool is_number(step_column column) {
    return column == COLUMN_STEP || (column >= COLUMN_GROUND && column <= COLUMN_ROUNDED);
}

static void print_markdown_row(const int widths[COLUMN_COUNT], const step_row *row) {
    for (step_column i = 0; i < COLUMN_COUNT; i++) {
        if (!widths[i])
            continue;
        const phrase cell = is_number(i) ? phrase_typeset(row->cells[i]) : row->cells[i];
        const int padding = widths[i] - display_width(cell.text);
        const int before = is_number(i) ? padding : 0;
        print("| %*s%s%*s ", before, "", cell.text, padding - before, "");
    }
    print_line("|");
}

static void print_rule(const int widths[COLUMN_COUNT]) {
    for (step_column i = 0; i < COLUMN_COUNT; i++) {
        if (!widths[i])
            continue;
        print("| ");
        for (int dashes = 1; dashes < widths[i]; dashes++)
            print("-");
        print("%s", is_number(i) ? ": " : "- ");
    }
    print_line("|");
}

static void print_markdown(const figure_settings *shown, const simulation *sim) {
    const language in = figure_language(shown);
    const step_row top = markdown_headings(in, sim);
    int widths[COLUMN_COUNT] = {0};
    measure_columns(in, sim, &top, widths);
    for (error_form form = 0; form < FORM_COUNT; form++)
        if (form != (error_form)shown->form)
            widths[FORM_COLUMNS[form].tested] = widths[FORM_COLUMNS[form].after] = 0;
    if (shown->form != FORM_D) /* the two distances go with d, which is one of them */
        widths[COLUMN_DY1] = widths[COLUMN_DY2] = 0;
    for (int i = 0; i < COLUMN_COUNT; i++)
        if (widths[i] > 0 && widths[i] < LEAST_WIDTH)
            widths[i] = LEAST_WIDTH;
    print_markdown_row(widths, &top);
    print_rule(widths);
    print_steps(in, sim, widths, print_markdown_row);
}

static bool print_board(const simulation *sim, bool y_up, problem *error) {
    enum { FREE, PATH, END, START };
    static const char *const symbols[] = {"■", "□", "★", "☆"};
    const chase_settings *board = &sim->rules;
    const int32_t cols = board->size.col;
    uint8_t *marks = calloc((size_t)cols, (size_t)board->size.row);
    if (!marks)
        return out_of_memory(error);
    for (size_t fox = 0; fox <= tc_chase_pack_size(sim->chase); fox++) {
        for (int32_t step = 0; step <= tc_chase_result(sim->chase)->steps; step++) {
            const tc_tile at = tc_chase_predator(sim->chase, fox, step);
            if (board_contains(board, at))
                marks[at.row * cols + at.col] = PATH;
        }
    }
    marks[board->end.row * cols + board->end.col] = END;
    marks[board->start.row * cols + board->start.col] = START;
    for (int32_t line = 0; line < board->size.row && !ferror(stdout); line++) {
        const int32_t row = y_up ? board->size.row - 1 - line : line;
        for (int32_t col = 0; col < cols; col++)
            print("%s", tc_grid_wall(board->grid, (tc_tile){col, row})
                            ? "▲"
                            : symbols[marks[row * cols + col]]);
        print("\n");
    }
    free(marks);
    return true;
}

enum { PLACES = 10 };

static phrase decimal(fraction exact) {
    return phrase_decimal(fraction_value(exact), PLACES);
}

static void print_csv(const tc_chase *chase) {
    print_line("step,col,row,prey_col,prey_row,d,e,e_int,dy1,dy2");
    for (int32_t step = 0; step <= tc_chase_result(chase)->steps && !ferror(stdout); step++) {
        const tc_tile at = tc_chase_path(chase)[step];
        const tc_tile prey = tc_chase_prey(chase, step);
        const tc_reason reason = tc_chase_reason(chase, step);
        print("%d,%d,%d,%d,%d,", step, at.col, at.row, prey.col, prey.row);
        if (!error_was_tested(&reason)) {
            print_line(",,,,");
            continue;
        }
        const phrase e = reason.move == TC_MOVE_FLOAT
                             ? phrase_decimal(reason.rounded, PLACES)
                             : decimal(error_as(FORM_E, &reason, reason.tested));
        print("%s,%s,%s,%s,%s\n", decimal(error_as(FORM_D, &reason, reason.tested)).text, e.text,
              phrase_int(reason.tested).text, decimal(error_dy1(&reason)).text,
              decimal(error_dy2(&reason)).text);
    }
}

bool report_print(const scene *shown, const simulation *sim, report_format format, problem *error) {
    buffer text = {0};
    switch (format) {
    case REPORT_TABLE: print_table(figure_language(&shown->figure), sim); break;
    case REPORT_BOARD: return print_board(sim, shown->figure.style.y_axis == Y_UP, error);
    case REPORT_CSV: print_csv(sim->chase); break;
    case REPORT_SCENE: break; /* it names files, so source_print writes it */
    case REPORT_MARKDOWN: print_markdown(&shown->figure, sim); break;
    case REPORT_ALT:
        alt_text_write(&shown->figure, sim, &text);
        buffer_puts(&text, "\n");
        break;
    case REPORT_JSON: json_print(stdout, sim); break;
    }
    const bool whole = !text.failed;
    if (whole)
        print("%s", buffer_text(&text));
    buffer_free(&text);
    return whole || out_of_memory(error);
}
