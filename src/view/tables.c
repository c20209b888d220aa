#include "view/tables.h"

#include "scene/keys.h"

enum { VALUES = 3, CELL_GAP = 5, SYMBOL_WIDTH = 26, ERROR_ROWS = 6, MEASURE_ROW = 19 };

static const double METHOD_COLUMN = 0.3; /* of the width */

static void draw_values(const view *v, box row, text_style type, const phrase values[VALUES]) {
    const double width = row.w / VALUES;
    for (int i = 0; i < VALUES; i++) {
        box cell = cut_left(&row, width);
        cut_left(&cell, CELL_GAP);
        draw_label(v->list, cell, aligned(type, ALIGN_RIGHT), values[i].text);
    }
}

static void draw_headings(const view *v, box row, const char *const keys[VALUES]) {
    phrase names[VALUES];
    for (int i = 0; i < VALUES; i++)
        names[i] = phrase_of("%s", tr(v->lang, keys[i]));
    draw_values(v, row, text_regular(TYPE_SMALL, v->theme->muted), names);
}

static phrase exact_text(fraction exact) {
    return phrase_typeset(fraction_text(exact));
}

static void draw_form(const view *v, box row, error_form form, const tc_reason *reason) {
    const bool leads = (int32_t)form == v->figure->form;
    const int64_t errors[VALUES] = {reason->before, reason->tested, reason->after};
    phrase values[VALUES];
    for (int i = 0; i < VALUES; i++) {
        const bool known = error_was_tested(reason) || (reason->move == TC_MOVE_START && i == 0);
        values[i] = known ? exact_text(error_as(form, reason, errors[i])) : phrase_of("·");
    }
    if (leads)
        draw_fill(v->list, box_inset(row, -CELL_GAP, 0), RADIUS_CONTROL, v->theme->raised);
    draw_label(v->list, cut_left(&row, SYMBOL_WIDTH),
               text_bold(TYPE_BODY, leads ? v->theme->accent : v->theme->text), form_symbol(form));
    draw_values(v, row, text_mono(TYPE_BODY, v->theme->text), values);
}

static void draw_distances(const view *v, box row, const tc_reason *reason) {
    box left = cut_left(&row, row.w / 2);
    cut_right(&left, CELL_GAP);
    draw_label(v->list, left, text_mono(TYPE_BODY, v->theme->dy1),
               phrase_of("dy₁ = %s", exact_text(error_dy1(reason)).text).text);
    draw_label(v->list, row, aligned(text_mono(TYPE_BODY, v->theme->text), ALIGN_RIGHT),
               phrase_of("dy₂ = %s", exact_text(error_dy2(reason)).text).text);
}

static void draw_verdict(const view *v, box row, const decision *made) {
    const tc_reason *reason = &made->reason;
    const error_form form = (error_form)v->figure->form;
    if (reason->move == TC_MOVE_FLOAT) {
        const phrase rounded = phrase_typeset(phrase_of("%.9f", (double)reason->rounded));
        draw_label(
            v->list, row,
            reason->slipped ? text_bold(TYPE_BODY, v->theme->danger)
                            : text_regular(TYPE_BODY, v->theme->muted),
            tr(v->lang, reason->slipped ? "verdict.slipped" : "verdict.float", rounded.text));
        return;
    }
    const phrase test = phrase_of("%s = %s %s", form_symbol(form),
                                  exact_text(error_as(form, reason, reason->tested)).text,
                                  form_test(form, made, reason->diagonal).text);
    draw_label(v->list, row, text_regular(TYPE_BODY, v->theme->muted),
               tr(v->lang, reason->diagonal ? "verdict.aside" : "verdict.straight", test.text));
}

void draw_errors(const view *v, box area, const decision *made) {
    static const char *const stages[VALUES] = {"error.before", "error.tested", "error.after"};
    static const error_form order[FORM_COUNT] = {FORM_D, FORM_E, FORM_INTEGER};
    const double height = floor(area.h / ERROR_ROWS);
    box headings = cut_top(&area, height);
    cut_left(&headings, SYMBOL_WIDTH);
    draw_headings(v, headings, stages);
    for (int i = 0; i < FORM_COUNT; i++)
        draw_form(v, cut_top(&area, height), order[i], &made->reason);
    const box verdict = cut_bottom(&area, height - CELL_GAP);
    if (error_was_tested(&made->reason)) {
        draw_distances(v, area, &made->reason);
        draw_verdict(v, verdict, made);
    } else if (made->reason.dx > 0) {
        draw_label(
            v->list, area, text_mono(TYPE_BODY, v->theme->muted),
            phrase_of("k = Δy/Δx = %s", phrase_fraction(made->reason.dy, made->reason.dx).text)
                .text);
    }
}

static bool outcomes_differ(const simulation *sim) {
    return sim->rival && sim->status == TC_OK &&
           tc_chase_result(sim->rival)->outcome != tc_chase_result(sim->chase)->outcome;
}

double measures_height(const simulation *sim) {
    return MEASURE_ROW * (sim->rival ? 4 : 2);
}

static void draw_result(const view *v, box row, int32_t method, const tc_chase *chase, color ink) {
    const tc_result *result = tc_chase_result(chase);
    const phrase values[VALUES] = {phrase_int(result->steps), phrase_of("%.2f", result->walked),
                                   phrase_of("%.2f", result->deviation)};
    draw_label(v->list, cut_left(&row, row.w * METHOD_COLUMN), text_bold(TYPE_BODY, ink),
               method_text(v->lang, method).text);
    draw_values(v, row, text_mono(TYPE_BODY, v->theme->text), values);
}

static sentence comparison_text(const view *v) {
    const simulation *sim = v->sim;
    const phrase parting = phrase_int(sim->parting);
    if (!sim->parting)
        return tr_sentence(v->lang, sim->status == TC_OK ? "measure.same" : "measure.same-so-far");
    if (!outcomes_differ(sim))
        return tr_sentence(v->lang, "measure.part", parting.text);
    const phrase ending =
        phrase_of("title.%s", OUTCOME_NAMES[tc_chase_result(sim->rival)->outcome]);
    return tr_sentence(v->lang, "measure.differ", parting.text,
                       method_text(v->lang, rival_method(v->rules)).text, tr(v->lang, ending.text));
}

void draw_measures(const view *v, box area) {
    const simulation *sim = v->sim;
    /* The measure is from the line between the starting tiles, which a new plan leaves behind. */
    const char *const names[VALUES] = {"measure.steps", "measure.walked",
                                       simulation_is_simple(sim) ? "measure.off"
                                                                 : "measure.off-first"};
    box headings = cut_top(&area, MEASURE_ROW);
    cut_left(&headings, area.w * METHOD_COLUMN);
    draw_headings(v, headings, names);
    draw_result(v, cut_top(&area, MEASURE_ROW), sim->rules.method, sim->chase, v->theme->accent);
    if (!sim->rival)
        return;
    draw_result(v, cut_top(&area, MEASURE_ROW), rival_method(&sim->rules), sim->rival,
                v->theme->rival);
    draw_label(v->list, area, text_regular(TYPE_NOTE, v->theme->muted), comparison_text(v).text);
}
