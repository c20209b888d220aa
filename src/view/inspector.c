#include "view/inspector.h"

#include "scene/keys.h"
#include "scene/methods.h"
#include "view/listing.h"
#include "view/magnifier.h"
#include "view/plot.h"
#include "view/step_text.h"
#include "view/tables.h"

#include <string.h>

enum { PADDING = 16, GAP = 8, WIDEST_GAP = 18, TAB_GAP = 4, NUMBERS_GAP = 14, NARROW_BELOW = 400 };
enum {
    TITLE = 24,
    SENTENCE_LINE = 18,
    SENTENCE_GAP = 5,
    TABS = 26,
    PLOT = 62,
    CODE_LINE = 16,
    CODE_PADDING = 7
};
enum { MAGNIFIER = 132, NARROW_MAGNIFIER = 116, NOTE_LINE = 17 };
enum { MAGNIFIER_GROWTH = 18, PLOT_GROWTH = 40 }; /* when there is room to spare */

typedef enum {
    SENTENCE,
    PLAN_NOTE,
    PAGER,
    NUMBERS,
    CHART,
    FORMS,
    CODE,
    NOTE,
    MEASURES,
    PART_COUNT
} part;

static bool has_forms(int32_t method) {
    return abilities_of(method)->has_error && method != TC_FLOAT;
}

static void natural_heights(const simulation *sim, double width, double heights[PART_COUNT]) {
    const int32_t method = sim->rules.method;
    const bool narrow = width < NARROW_BELOW;
    heights[SENTENCE] = TITLE + (narrow ? 4 : 3) * SENTENCE_LINE + SENTENCE_GAP;
    heights[PLAN_NOTE] =
        simulation_is_simple(sim) ? 0 : (narrow ? 3 : 2) * NOTE_LINE + 2 * CODE_PADDING;
    heights[PAGER] = 0;
    heights[NUMBERS] = !abilities_of(method)->has_error ? 0 : narrow ? NARROW_MAGNIFIER : MAGNIFIER;
    heights[CHART] = PLOT;
    heights[FORMS] = has_forms(method) ? TABS : 0;
    heights[CODE] =
        abilities_of(method)->follows_line ? LISTING_LINES * CODE_LINE + 2 * CODE_PADDING : 0;
    /* Where there is more to explain than the line, the derivation makes way. */
    heights[NOTE] =
        has_forms(method) && !simulation_is_simple(sim) ? 0 : (narrow ? 5 : 3) * NOTE_LINE;
    heights[MEASURES] = measures_height(sim);
}

static double total(const double heights[PART_COUNT], double gap) {
    double sum = 2 * PADDING - 2 * gap; /* none after the sentence, and none at the end */
    for (int i = 0; i < PART_COUNT; i++)
        sum += heights[i] > 0 ? heights[i] + gap : 0;
    return sum;
}

double inspector_height(const simulation *sim, double width) {
    double heights[PART_COUNT];
    natural_heights(sim, width, heights);
    return total(heights, GAP);
}

static void keep_page(double heights[PART_COUNT], inspector_page page) {
    heights[PAGER] = TABS;
    if (page == PAGE_NUMBERS)
        heights[FORMS] = heights[CODE] = heights[NOTE] = 0;
    else
        heights[NUMBERS] = heights[CHART] = heights[MEASURES] = 0;
}

static void share(box row, box *cells, int count) {
    const double width = (row.w + TAB_GAP) / count;
    for (int i = 0; i < count; i++)
        cells[i] = (box){row.x + i * width, row.y, width - TAB_GAP, row.h};
}

inspector inspector_lay_out(const simulation *sim, box panel, inspector_page page) {
    double heights[PART_COUNT];
    natural_heights(sim, panel.w, heights);
    if (total(heights, GAP) > panel.h)
        keep_page(heights, page);
    if (total(heights, GAP) > panel.h)
        heights[CHART] = 0;
    const double spare = fmax(0, panel.h - total(heights, GAP));
    if (heights[NUMBERS] > 0 && panel.w >= NARROW_BELOW)
        heights[NUMBERS] += fmin(MAGNIFIER_GROWTH, round(spare / 3));
    if (heights[CHART] > 0)
        heights[CHART] += fmin(PLOT_GROWTH, round(spare / 3));
    double gap = WIDEST_GAP;
    while (gap > 0 && total(heights, gap) > panel.h)
        gap--;
    /* The pager must not move when it is clicked, so the gap above it is fixed. */
    box rest = box_inset(panel, PADDING, PADDING);
    box parts[PART_COUNT] = {0};
    for (int i = 0; i < PART_COUNT; i++) {
        if (heights[i] > 0) {
            parts[i] = cut_top(&rest, heights[i]);
            cut_top(&rest, i == SENTENCE ? 0 : i == PLAN_NOTE ? fmin(gap, GAP) : gap);
        }
    }
    inspector layout = {.panel = panel,
                        .plan_note = parts[PLAN_NOTE],
                        .numbers = parts[NUMBERS],
                        .plot = parts[CHART],
                        .listing = parts[CODE],
                        .note = parts[NOTE],
                        .measures = parts[MEASURES],
                        .page = page};
    layout.title = cut_top(&parts[SENTENCE], TITLE);
    layout.sentence = parts[SENTENCE];
    cut_bottom(&layout.sentence, SENTENCE_GAP);
    share(parts[PAGER], layout.pages, PAGE_COUNT);
    box tabs[FORM_COUNT];
    share(parts[FORMS], tabs, FORM_COUNT);
    layout.tabs[FORM_D] = tabs[0];
    layout.tabs[FORM_E] = tabs[1];
    layout.tabs[FORM_INTEGER] = tabs[2];
    return layout;
}

static void draw_tab(const view *v, box area, bool on, const char *label) {
    if (box_empty(area))
        return;
    draw_fill(v->list, area, RADIUS_CONTROL, on ? v->theme->accent : v->theme->raised);
    draw_label(
        v->list, box_inset(area, TAB_GAP, 0),
        aligned(text_regular(TYPE_BODY, on ? v->theme->on_accent : v->theme->text), ALIGN_CENTRE),
        label);
}

static void draw_tabs(const view *v, const inspector *layout, const decision *made) {
    draw_tab(v, layout->pages[PAGE_NUMBERS], layout->page == PAGE_NUMBERS,
             tr(v->lang, "page.numbers"));
    draw_tab(v, layout->pages[PAGE_CODE], layout->page == PAGE_CODE, tr(v->lang, "page.code"));
    for (error_form form = 0; form < FORM_COUNT; form++)
        draw_tab(v, layout->tabs[form], (int32_t)form == v->figure->form,
                 phrase_of("%s %s", form_symbol(form), form_test(form, made, true).text).text);
}

static listing listing_for(const view *v) {
    const chase_settings *rules = v->rules;
    if (rules->method == TC_BASIC)
        return LISTING_BASIC;
    return rules->method == TC_FLOAT ? LISTING_FLOAT : (listing)v->figure->form;
}

static void draw_listing(const view *v, box area, const decision *made) {
    const listing which = listing_for(v);
    const unsigned ran =
        move_is_wait(made->reason.move) ? 0 : listing_lines_run(which, made->moved);
    sentence code = listing_text(which, made->axes.threshold != 0);
    draw_fill(v->list, area, RADIUS_CONTROL, v->theme->code);
    area = box_inset(area, 0, CODE_PADDING);
    char *rest = NULL;
    unsigned bit = 1;
    for (const char *line = strtok_r(code.text, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest), bit <<= 1) {
        const box row = cut_top(&area, CODE_LINE);
        if (ran & bit)
            draw_fill(v->list, row, 0, v->theme->code_run);
        draw_label(v->list, box_inset(row, CODE_PADDING + 2, 0),
                   text_mono(TYPE_NOTE, ran & bit ? v->theme->text : v->theme->muted), line);
    }
}

static phrase note_key(const view *v) {
    const chase_settings *rules = v->rules;
    if (has_forms(rules->method))
        return phrase_of("note.%s", KEYS[KEY_FORM].choices[v->figure->form]);
    return phrase_of("note.%s", METHOD_NAMES[rules->method]);
}

static void draw_numbers(const view *v, box area, const decision *made) {
    draw_magnifier(v, cut_left(&area, area.h), made);
    cut_left(&area, NUMBERS_GAP);
    draw_errors(v, area, made);
}

void draw_inspector(const view *v, const inspector *layout) {
    const decision made = decision_shown(v);
    draw_fill(v->list, layout->panel, RADIUS_PANEL, v->theme->panel);
    draw_text(v->list, (point){layout->title.x, layout->title.y + TYPE_TITLE / 2.0},
              text_bold(TYPE_TITLE, v->theme->text), step_title(v, &made).text);
    draw_paragraph_within(v->list, layout->sentence, text_regular(TYPE_BODY, v->theme->muted),
                          step_explanation(v, &made).text);
    draw_tabs(v, layout, &made);
    if (!box_empty(layout->plan_note)) {
        draw_fill(v->list, layout->plan_note, RADIUS_CONTROL, v->theme->raised);
        draw_paragraph_within(v->list, box_inset(layout->plan_note, CODE_PADDING + 2, CODE_PADDING),
                              text_regular(TYPE_NOTE, v->theme->text),
                              plan_explanation(v, &made).text);
    }
    if (!box_empty(layout->numbers))
        draw_numbers(v, layout->numbers, &made);
    if (!box_empty(layout->plot))
        draw_plot(v, layout->plot);
    if (!box_empty(layout->listing))
        draw_listing(v, layout->listing, &made);
    if (!box_empty(layout->note))
        draw_paragraph_within(v->list, layout->note, text_regular(TYPE_NOTE, v->theme->muted),
                              tr(v->lang, note_key(v).text));
    if (!box_empty(layout->measures))
        draw_measures(v, layout->measures);
}
