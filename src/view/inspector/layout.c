#include "view/inspector/layout.h"

#include "draw/paragraph.h"
#include "scene/methods.h"
#include "view/inspector/tables.h"

enum { ROOMY_FROM = 600, TITLE = 28, TABS = 30, BUTTON = 28, NOTE_LINE = 17 };
enum { CARD_PADDING = 12, CARD_MARGIN = 7, CARD_HEADING = 24, FORM_WIDTH = 30, FORM_GAP = 2 };
enum { KNOWLEDGE = 63, LARGEST_MAGNIFIER = 220, TALLEST_PLOT = 320, TALLEST_LISTING = 210 };
enum { LONG_NOTE = 5 * NOTE_LINE, NOTE = 3 * NOTE_LINE, SHORT_NOTE = 2 * NOTE_LINE };
enum { DISTANCES_GAP = 18, PICTURED_MAGNIFIER = 120, PICTURED_PLOT = 110 };

static const double MAGNIFIER_PART = 0.55; /* of the plain inspector's width */

const char *const PAGE_NAMES[PAGE_COUNT] = {"symbols", "tiles",  "plot",
                                            "code",    "totals", "function"};

typedef struct {
    double gap, sentence_size, arithmetic, error_row, note;
} spacing;

static const spacing TIGHT = {
    .gap = 6, .sentence_size = 14, .arithmetic = 76, .error_row = 19, .note = NOTE};
static const spacing ROOMY = {
    .gap = 14, .sentence_size = 16, .arithmetic = 112, .error_row = 26, .note = LONG_NOTE};

static box take(box *rest, double height, double gap) {
    const box taken = cut_top(rest, height);
    cut_top(rest, gap);
    return taken;
}

static bool has_error(const simulation *sim) {
    return rules_abilities(&sim->rules)->has_error;
}

/* The one to take away steps diagonally. */
static bool has_function(const simulation *sim) {
    return has_error(sim) && sim->rules.ways != FOUR_WAYS;
}

static bool has_page(const simulation *sim, inspector_page page) {
    if (page == PAGE_CODE)
        return rules_abilities(&sim->rules)->follows_line;
    if (page == PAGE_FUNCTION)
        return has_function(sim);
    return page == PAGE_PLOT || page == PAGE_TOTALS || has_error(sim);
}

/* A second method may need a line to say that it runs on. */
static void lay_out_words(inspector *parts, const simulation *sim, const spacing *space,
                          box *rest) {
    const int sentence_lines = sim->rival && !simulation_is_simple(sim) ? 4 : 3;
    parts->title = cut_top(rest, TITLE);
    parts->sentence_size = space->sentence_size;
    parts->sentence =
        take(rest, sentence_lines * paragraph_line_height(text_regular(space->sentence_size, 0)),
             space->gap / 2 + 1);
}

static void lay_out_lead(inspector *parts, const simulation *sim, const spacing *space, box *rest) {
    const double body = has_error(sim) ? space->arithmetic : KNOWLEDGE;
    lay_out_words(parts, sim, space, rest);
    parts->card = take(rest, CARD_HEADING + body + 2 * CARD_MARGIN, space->gap);
    box inside = box_inset(parts->card, CARD_PADDING, CARD_MARGIN);
    parts->card_heading = cut_top(&inside, CARD_HEADING);
    *(has_error(sim) ? &parts->arithmetic : &parts->knowledge) = inside;
}

static void lay_out_forms(inspector *parts) {
    box row = cut_right(&parts->card_heading, FORM_COUNT * FORM_WIDTH);
    for (int i = 0; i < FORM_COUNT; i++)
        parts->forms[FORMS_AS_TAUGHT[i]] =
            box_inset(cut_left(&row, FORM_WIDTH), FORM_GAP / 2.0, FORM_GAP / 2.0);
}

static void lay_out_tabs(inspector *parts, const simulation *sim, box row) {
    int count = 0;
    for (inspector_page page = 0; page < PAGE_FUNCTION; page++)
        count += has_page(sim, page);
    parts->tab_row = row;
    for (inspector_page page = 0; page < PAGE_FUNCTION; page++)
        if (has_page(sim, page))
            parts->tabs[page] = cut_left(&row, parts->tab_row.w / count);
}

static void lay_out_tiles(inspector *parts, const spacing *space, double side, box *rest) {
    parts->distances = take(rest, side, space->gap / 2);
    parts->magnifier = cut_left(&parts->distances, side);
    cut_left(&parts->distances, DISTANCES_GAP);
    parts->errors = take(rest, ERROR_ROWS * space->error_row, space->gap);
}

static void lay_out_code(inspector *parts, const simulation *sim, double gap, box rest) {
    const double button = has_function(sim) ? BUTTON + gap : 0;
    parts->listing = take(&rest, fmin(TALLEST_LISTING, rest.h - button), gap);
    if (!has_function(sim))
        return;
    parts->function_button = take(&rest, BUTTON, gap);
    if (rest.h >= NOTE)
        parts->note = rest;
}

static void lay_out_page(inspector *parts, const simulation *sim, const spacing *space, box rest) {
    const double table = ERROR_ROWS * space->error_row + space->gap / 2;
    switch (parts->shown.page) {
    case PAGE_SYMBOLS:
        if (!simulation_is_simple(sim))
            parts->plan_note = take(&rest, SHORT_NOTE + space->gap / 2, space->gap / 2);
        parts->symbols = rest;
        break;
    case PAGE_TILES:
        lay_out_tiles(parts, space, floor(fmin(LARGEST_MAGNIFIER, rest.h - table)), &rest);
        break;
    case PAGE_PLOT:
        if (!has_error(sim))
            parts->note = take(&rest, space->note, space->gap);
        parts->plot = cut_top(&rest, fmin(rest.h, TALLEST_PLOT));
        break;
    case PAGE_CODE: lay_out_code(parts, sim, space->gap, rest); break;
    case PAGE_TOTALS:
        parts->measures = take(&rest, measures_height(sim), space->gap);
        parts->measure_names = rest;
        break;
    case PAGE_FUNCTION:
    case PAGE_COUNT: break;
    }
}

static void lay_out_function(inspector *parts, double gap, box rest) {
    parts->function_bar = take(&rest, BUTTON, gap);
    box row = parts->tab_row = cut_top(&rest, TABS);
    for (code_language in = 0; in < CODE_IN_COUNT; in++)
        parts->languages[in] = cut_left(&row, parts->tab_row.w / CODE_IN_COUNT);
    row = take(&rest, TABS, gap);
    for (code_loop loop = 0; loop < LOOP_COUNT; loop++)
        parts->loops[loop] = cut_left(&row, parts->tab_row.w / LOOP_COUNT);
    parts->function = rest;
}

static void lay_out_plain(inspector *parts, const simulation *sim, const spacing *space, box rest) {
    if (!has_error(sim)) {
        lay_out_lead(parts, sim, space, &rest);
        parts->fold.y = fmin(parts->fold.y, rest.y);
        return;
    }
    lay_out_words(parts, sim, space, &rest);
    cut_top(&rest, TIGHT.gap);
    if (!simulation_is_simple(sim))
        parts->plan_note.h = NOTE;
    const double side =
        floor(fmin(rest.w * MAGNIFIER_PART, fmin(LARGEST_MAGNIFIER, rest.h - parts->plan_note.h)));
    parts->distances = take(&rest, side, space->gap);
    parts->magnifier = cut_left(&parts->distances, side);
    cut_left(&parts->distances, DISTANCES_GAP);
    parts->plan_note = take(&rest, parts->plan_note.h, space->gap / 2);
    parts->fold.y = fmin(parts->fold.y, rest.y);
}

inspector inspector_lay_out(const simulation *sim, box panel, inspector_choice wanted) {
    const spacing *space = panel.h >= ROOMY_FROM ? &ROOMY : &TIGHT;
    inspector parts = {.panel = panel, .shown = wanted};
    box rest = box_inset(panel, INSPECTOR_PADDING, INSPECTOR_PADDING);
    if (!has_page(sim, wanted.page))
        parts.shown.page = PAGE_PLOT;
    if (parts.shown.page == PAGE_FUNCTION && !wanted.is_plain) {
        lay_out_function(&parts, space->gap, rest);
        return parts;
    }
    const bool folds_by_title = space == &TIGHT && !wanted.is_plain;
    parts.fold = folds_by_title ? (box){rest.x + rest.w - BUTTON, rest.y, BUTTON, TITLE}
                                : cut_bottom(&rest, BUTTON);
    cut_bottom(&rest, folds_by_title ? 0 : TIGHT.gap);
    if (wanted.is_plain) {
        parts.shown.page = PAGE_TILES;
        lay_out_plain(&parts, sim, space, rest);
        return parts;
    }
    lay_out_lead(&parts, sim, space, &rest);
    cut_right(&parts.title, folds_by_title ? BUTTON : 0);
    if (has_error(sim) && sim->rules.method != TC_FLOAT)
        lay_out_forms(&parts);
    lay_out_tabs(&parts, sim, take(&rest, TABS, space->gap));
    lay_out_page(&parts, sim, space, rest);
    return parts;
}

/* Only a line that is steep from the start, or may become so, needs the note. */
static bool may_be_steep(const simulation *sim) {
    return !simulation_is_simple(sim) || line_is_steep(sim->rules.start, sim->rules.end);
}

/* The magnifier and the plot each grow by `growth`. */
static inspector lay_out_picture(const simulation *sim, box panel, double growth) {
    inspector parts = {.panel = panel};
    box rest = box_inset(panel, INSPECTOR_PADDING, INSPECTOR_PADDING);
    lay_out_lead(&parts, sim, &ROOMY, &rest);
    if (has_error(sim) && !simulation_is_simple(sim))
        parts.plan_note = take(&rest, SHORT_NOTE, TIGHT.gap);
    if (has_error(sim) && may_be_steep(sim))
        parts.steep_note = take(&rest, NOTE_LINE, ROOMY.gap);
    if (has_error(sim))
        lay_out_tiles(&parts, &TIGHT, fmin(LARGEST_MAGNIFIER, PICTURED_MAGNIFIER + growth), &rest);
    else
        parts.note = take(&rest, ROOMY.note, 0);
    cut_top(&rest, TIGHT.gap);
    parts.plot = take(&rest, fmin(TALLEST_PLOT, PICTURED_PLOT + growth), TIGHT.gap);
    parts.measures = cut_top(&rest, measures_height(sim));
    return parts;
}

double pictured_inspector_height(const simulation *sim) {
    const box last = lay_out_picture(sim, (box){.w = INSPECTOR_WIDTH}, 0).measures;
    return last.y + last.h + INSPECTOR_PADDING;
}

double brief_inspector_height(const simulation *sim) {
    const inspector parts = lay_out_picture(sim, (box){.w = INSPECTOR_WIDTH}, 0);
    const box last = has_error(sim) ? parts.magnifier : parts.note;
    return last.y + last.h + INSPECTOR_PADDING;
}

inspector pictured_inspector_lay_out(const simulation *sim, box panel) {
    if (panel.h + 0.5 < pictured_inspector_height(sim)) {
        inspector parts =
            lay_out_picture(sim, panel, floor(fmax(0, panel.h - brief_inspector_height(sim))));
        parts.errors = parts.plot = parts.measures = (box){0};
        return parts;
    }
    return lay_out_picture(sim, panel, floor((panel.h - pictured_inspector_height(sim)) / 2));
}
