#include "cli/markdown.h"

#include "cli/step_rows.h"
#include "cli/terminal_text.h"
#include "view/view.h"

enum { LEAST_WIDTH = 3 }; /* some parsers want three characters under a heading */

static const struct {
    step_column tested, after;
} FORM_COLUMNS[FORM_COUNT] = {[FORM_INTEGER] = {COLUMN_E_INT, COLUMN_E_INT_AFTER},
                              [FORM_D] = {COLUMN_D, COLUMN_D_AFTER},
                              [FORM_E] = {COLUMN_E, COLUMN_E_AFTER}};

static step_row headings(language in, const simulation *sim) {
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

/* The two distances go with d, which is one of them. */
static void keep_form(error_form kept, int widths[COLUMN_COUNT]) {
    for (error_form form = 0; form < FORM_COUNT; form++)
        if (form != kept)
            widths[FORM_COLUMNS[form].tested] = widths[FORM_COLUMNS[form].after] = 0;
    if (kept != FORM_D)
        widths[COLUMN_DY1] = widths[COLUMN_DY2] = 0;
}

static bool is_number(step_column column) {
    return column == COLUMN_STEP || (column >= COLUMN_GROUND && column <= COLUMN_ROUNDED);
}

static void print_row(FILE *out, const int widths[COLUMN_COUNT], const step_row *row) {
    for (step_column i = 0; i < COLUMN_COUNT; i++) {
        if (!widths[i])
            continue;
        const phrase cell = is_number(i) ? phrase_typeset(row->cells[i]) : row->cells[i];
        const int padding = widths[i] - display_width(cell.text);
        const int before = is_number(i) ? padding : 0;
        fprintf(out, "| %*s%s%*s ", before, "", cell.text, padding - before, "");
    }
    fputs("|\n", out);
}

static void print_rule(FILE *out, const int widths[COLUMN_COUNT]) {
    for (step_column i = 0; i < COLUMN_COUNT; i++) {
        if (!widths[i])
            continue;
        fputs("| ", out);
        for (int dashes = 1; dashes < widths[i]; dashes++)
            fputc('-', out);
        fputs(is_number(i) ? ": " : "- ", out);
    }
    fputs("|\n", out);
}

void markdown_print(FILE *out, const figure_settings *shown, const simulation *sim) {
    const language in = figure_language(shown);
    const step_row top = headings(in, sim);
    int widths[COLUMN_COUNT];
    step_columns_measure(in, sim, &top, widths);
    keep_form((error_form)shown->form, widths);
    for (int i = 0; i < COLUMN_COUNT; i++)
        if (widths[i] > 0 && widths[i] < LEAST_WIDTH)
            widths[i] = LEAST_WIDTH;
    print_row(out, widths, &top);
    print_rule(out, widths);
    for (int32_t step = 0; step <= tc_chase_result(sim->chase)->steps && !ferror(out); step++) {
        const step_row next = step_row_of(in, sim, step);
        print_row(out, widths, &next);
    }
}
