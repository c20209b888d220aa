#include "view/glossary.h"

#include "view/tables.h"

enum { MOST_TERMS = 6, LEAST_GAP = 3, WIDEST_GAP = 30, RULED_FROM = 12, ROOMY_TYPE = 14 };

static const double NAME_EMS = 6.4;

typedef struct {
    phrase name; /* rich text; with none, the meaning takes the whole width */
    sentence meaning;
    int lines; /* fixed, so that nothing moves from one step to the next */
} term;

static double text_height(const term *terms, int count, double size) {
    int lines = 0;
    for (int i = 0; i < count; i++)
        lines += terms[i].lines;
    return lines * paragraph_line_height(text_regular(size, 0));
}

static void draw_term(const inspector_context *c, box row, const term *shown, double size) {
    const theme *colors = c->v->theme;
    const text_style type = text_regular(size, colors->muted);
    if (*shown->name.text) {
        box name = cut_left(&row, round(size * NAME_EMS));
        cut_right(&name, LEAST_GAP);
        draw_rich_label(c, cut_top(&name, paragraph_line_height(type)),
                        text_regular(size, colors->text), shown->name.text);
    }
    draw_rich_within(c, row, type, shown->meaning.text);
}

static void draw_terms(const inspector_context *c, box area, const term *terms, int count) {
    const bool roomy = text_height(terms, count, ROOMY_TYPE) + count * RULED_FROM <= area.h;
    const double size = roomy ? ROOMY_TYPE : TYPE_NOTE;
    const double gap =
        floor(clamp((area.h - text_height(terms, count, size)) / count, LEAST_GAP, WIDEST_GAP));
    cut_top(&area, floor(gap / 2) - 1);
    for (int i = 0; i < count && text_height(terms + i, 1, size) <= area.h; i++) {
        if (i > 0 && gap >= RULED_FROM)
            draw_fill(c->v->list, (box){area.x, area.y - floor(gap / 2), area.w, 1}, 0,
                      c->v->theme->raised);
        draw_term(c, cut_top(&area, text_height(terms + i, 1, size)), terms + i, size);
        cut_top(&area, gap);
    }
}

static term symbol_term(const inspector_context *c, quantity which, phrase value, int lines) {
    const phrase name =
        phrase_of("%s%s%s", context_symbol(c, which), *value.text ? " = " : "", value.text);
    return (term){quantity_markup(which, name.text),
                  context_text(c, phrase_of("term.%s", QUANTITY_NAMES[which]).text), lines};
}

void draw_symbol_glossary(const inspector_context *c, box area) {
    const tc_reason *line = &c->made.reason;
    term terms[MOST_TERMS];
    int count = 0;
    terms[count++] = symbol_term(c, form_quantity(c->form), phrase_of("%s", ""),
                                 c->form == FORM_INTEGER ? 3 : 2);
    terms[count++] = symbol_term(c, QUANTITY_DX, phrase_int(c->steep ? line->dy : line->dx), 1);
    terms[count++] = symbol_term(c, QUANTITY_DY, phrase_int(c->steep ? line->dx : line->dy), 1);
    if (c->form != FORM_INTEGER)
        terms[count++] =
            symbol_term(c, QUANTITY_SLOPE, phrase_fraction(line->dy, line->dx ? line->dx : 1), 1);
    const char *slope = c->steep               ? "term.steep"
                        : line->dx == line->dy ? "term.diagonal"
                                               : "term.not-steep";
    terms[count++] = (term){.meaning = context_text(c, slope), .lines = 2};
    terms[count++] = (term){
        .meaning = context_text(c, c->v->touch ? "term.hover.touch" : "term.hover"), .lines = 1};
    draw_terms(c, area, terms, count);
}

void draw_measure_glossary(const inspector_context *c, box area) {
    term terms[MEASURE_COUNT];
    for (int i = 0; i < MEASURE_COUNT; i++) {
        const char *key = measure_key(c->v->sim, i);
        terms[i] = (term){phrase_of("%s", tr(c->v->lang, key)),
                          context_text(c, phrase_of("explain.%s", key).text), 2};
    }
    if (text_height(terms, MEASURE_COUNT, TYPE_NOTE) + MEASURE_COUNT * LEAST_GAP <= area.h)
        draw_terms(c, area, terms, MEASURE_COUNT);
}
