#include "app/panels/program_pane.h"

#include "course/lessons.h"
#include "draw/paragraph.h"
#include "ui/pane.h"

#include <string.h>

enum { PADDING = 16, GAP = 10, CARD_PADDING = 12, NAME_HEIGHT = 20, TYPE_TEXT = 14 };
enum { SMALLEST_COMPASS = 150, LARGEST_COMPASS = 230, HUB = 14, KNOB = 9, MARK = 4 };
enum { CORNER_COMPASS = 116, SHORT_PANE = 520, LEAST_FINDINGS = 172 };

static const double TURN = 6.283185307179586;

static const double EDITOR_PART = 0.56;

static void draw_words(const view *v, box *rest, text_style type, const char *text) {
    cut_top(rest, ceil(draw_paragraph(v->list, *rest, type, text)) + GAP);
}

static void draw_lines(const view *v, box *rest, text_style type, double gap, const char *text) {
    while (*text) {
        sentence line = {""};
        const size_t size = strcspn(text, "\n");
        sentence_add(&line, text, size);
        cut_top(rest, ceil(draw_paragraph(v->list, *rest, type, line.text)) + gap);
        text += size + strspn(text + size, "\n");
    }
}

static void draw_body(const view *v, box *rest, const char *text) {
    draw_lines(v, rest, text_regular(TYPE_TEXT, v->theme->text), GAP, text);
}

static void draw_name(const view *v, const tryout *own, box *rest) {
    box row = cut_top(rest, NAME_HEIGHT);
    const text_style type = aligned(text_regular(TYPE_NOTE, v->theme->muted), ALIGN_RIGHT);
    const sentence remark = own->is_watched ? tr_sentence(v->lang, "try.watched") : (sentence){""};
    draw_label(v->list, cut_right(&row, draw_text_width(v->list, type, remark.text) + GAP), type,
               remark.text);
    const box outer = draw_clip(v->list, box_overlap(v->list->clip, row));
    draw_text(v->list, (point){row.x, box_centre(row).y}, text_mono(TYPE_NOTE, v->theme->text),
              own->name.text);
    draw_clip(v->list, outer);
    cut_top(rest, GAP);
}

typedef void card_contents(const panel_context *c, box *rest);

static void show_card(const panel_context *c, card_contents *show, box *rest) {
    const box top = box_inset(*rest, CARD_PADDING, CARD_PADDING);
    box inside = top;
    const ui_mark before = ui_begin_measuring(c->controls);
    show(c, &inside);
    ui_end_measuring(c->controls, before);
    draw_fill(c->v->list, cut_top(rest, inside.y - top.y - GAP + 2 * CARD_PADDING), RADIUS_CONTROL,
              c->v->theme->code);
    inside = top;
    show(c, &inside);
    cut_top(rest, GAP);
}

static void show_complaints(const panel_context *c, box *rest) {
    draw_lines(c->v, rest, text_mono(TYPE_SMALL, c->v->theme->text), 0,
               c->own->results.trouble.words.text);
    cut_top(rest, GAP);
}

static void show_transcript(const panel_context *c, box *rest) {
    const view *v = c->v;
    const tryout_results *results = &c->own->results;
    const text_style plain = text_regular(TYPE_BODY, v->theme->muted);
    const text_style type = text_mono(TYPE_SMALL, v->theme->text);
    draw_lines(v, rest, plain, 0, tr(v->lang, c->own->has_editor ? "try.called" : "try.given"));
    draw_lines(v, rest, type, 0, results->typed.text);
    cut_top(rest, GAP);
    draw_lines(v, rest, plain, 0,
               tr(v->lang, *results->printed.text ? "try.printed" : "try.silent"));
    draw_lines(v, rest, type, 0, results->printed.text);
    cut_top(rest, GAP);
}

/* Where no mistake in the loop explains it, the fault may be in the reading or the printing. */
static bool needs_transcript(const panel_context *c) {
    const tryout_results *results = &c->own->results;
    const bool has_trouble = *results->trouble.why[LANG_EN].text;
    return tryout_has_line(c->own, c->ed) && !results->has_fixed_ends && *results->typed.text &&
           (has_trouble ||
            (results->is_judged && results->wrong_step >= 0 && results->lesson == NO_LESSON));
}

static void show_lesson(const panel_context *c, box *rest) {
    const language in = c->v->lang;
    const int lesson = c->own->results.lesson;
    if (lesson == NO_LESSON)
        return;
    box row = cut_top(rest, ui_target(c->controls, BUTTON_HEIGHT));
    ui_add_left(c->controls, &row,
                button((ui_command){ACT_LESSON, lesson, 0}, ICON_NONE,
                       tr(in, "try.lesson", lesson_title(in, lesson).text)));
    cut_top(rest, GAP);
}

static bool y_is_up(const panel_context *c) {
    return c->v->figure->style.y_axis == Y_UP;
}

/* A function in the editor reads no input, so advice on that gives way to its KEY.editor. */
static sentence cause_text(const panel_context *c) {
    diagnosis cause = c->own->results.cause;
    const phrase for_editor = phrase_of("%s.editor", cause.key ? cause.key : "");
    if (c->own->has_editor && has_translation(for_editor.text))
        cause.key = for_editor.text;
    return diagnosis_text(&cause, c->v->lang, y_is_up(c));
}

static void show_cause(const panel_context *c, box *rest) {
    const view *v = c->v;
    draw_label(v->list, cut_top(rest, NAME_HEIGHT), text_regular(TYPE_BODY, v->theme->muted),
               tr(v->lang, "try.cause"));
    draw_body(v, rest, cause_text(c).text);
    show_lesson(c, rest);
}

/* The lesson follows the first paragraph, so that a long remedy cannot hide it. */
static void show_cause_tightly(const panel_context *c, box *rest) {
    const view *v = c->v;
    const text_style type = text_regular(TYPE_BODY, v->theme->text);
    const sentence cause = cause_text(c);
    const char *text = cause.text;
    const size_t size = strcspn(text, "\n");
    sentence first = {""};
    sentence_add(&first, text, size);
    draw_label(v->list, cut_top(rest, NAME_HEIGHT), text_regular(TYPE_BODY, v->theme->muted),
               tr(v->lang, "try.cause"));
    draw_words(v, rest, type, first.text);
    show_lesson(c, rest);
    draw_lines(v, rest, type, GAP, text + size + strspn(text + size, "\n"));
}

static sentence wrong_step_text(language in, const tryout_results *results) {
    const tc_tile *tiles = (const void *)results->tiles.bytes;
    const int step = results->wrong_step;
    const int steps = test_line_steps(results->line);
    const phrase right = tile_text(test_line_tile(results->line, step, TC_TIE_STEP));
    if ((size_t)step >= results->tiles.size / sizeof *tiles)
        return tr_sentence(in, "try.stops-short", right.text);
    return tr_sentence(in,
                       step > steps ? "try.runs-on"
                       : step       ? "try.strays"
                                    : "try.starts-elsewhere",
                       tile_text(tiles[step]).text, right.text);
}

typedef struct {
    const char *heading; /* its key */
    color ink;
    sentence detail;
    bool quotes_complaints;
} verdict_words;

static verdict_words words_for_line(const panel_context *c) {
    const view *v = c->v;
    const tryout_results *results = &c->own->results;
    if (!results->is_broken && !tryout_has_line(c->own, c->ed))
        return (verdict_words){.heading = "try.running", .ink = v->theme->muted};
    if (*results->trouble.why[v->lang].text)
        return (verdict_words){results->is_broken ? "try.broken" : "try.no-tiles", v->theme->danger,
                               results->trouble.why[v->lang], *results->trouble.words.text != '\0'};
    if (results->wrong_step == 1 && results->tiles.size == sizeof(tc_tile) && results->right <= 1)
        return (verdict_words){
            "try.no-steps", v->theme->text,
            tr_sentence(v->lang, c->own->has_editor ? "try.finish-loop" : "try.write-loop"), false};
    if (results->wrong_step >= 0)
        return (verdict_words){"try.wrong", v->theme->text, wrong_step_text(v->lang, results),
                               false};
    if (results->passes)
        return (verdict_words){"try.all-right", v->theme->dy1, tr_sentence(v->lang, "try.done"),
                               false};
    if (results->right < results->tried && !results->has_fixed_ends)
        return (verdict_words){"try.some-wrong", v->theme->text,
                               tr_sentence(v->lang, "try.others-wrong"), false};
    return (verdict_words){.heading = "try.right", .ink = v->theme->text};
}

/* A tick or a cross, so that colour is not the only sign. */
static void draw_knob(const view *v, point at, direction_verdict verdict, color ink) {
    const paint stroke = {.stroke = v->theme->panel, .width = 2};
    draw_circle(v->list, at, verdict == DIRECTION_UNTRIED ? MARK : KNOB, (paint){.fill = ink});
    if (verdict == DIRECTION_RIGHT)
        draw_icon(v->list, ICON_CHECK, at, v->theme->panel);
    for (int slope = -MARK; verdict == DIRECTION_WRONG && slope <= MARK; slope += 2 * MARK)
        draw_line(v->list, (point){at.x - MARK, at.y - slope}, (point){at.x + MARK, at.y + slope},
                  stroke);
}

static point along(const panel_context *c, point centre, int way, double length) {
    const double angle = (y_is_up(c) ? -TURN : TURN) * way / COMPASS_POINTS;
    return way == COMPASS_POINTS
               ? centre
               : (point){centre.x + length * cos(angle), centre.y + length * sin(angle)};
}

/* One wrong line settles a direction, but it is right only once every line has been tried. */
static direction_verdict settled_verdict(const tryout_results *results, int way) {
    const direction_verdict so_far = results->directions[way].verdict;
    return so_far == DIRECTION_RIGHT && results->tried < TEST_LINE_COUNT ? DIRECTION_UNTRIED
                                                                         : so_far;
}

static void show_direction(const panel_context *c, int way, point centre, double radius) {
    const theme *colors = c->v->theme;
    const direction_verdict verdict = settled_verdict(&c->own->results, way);
    const color inks[] = {colors->edge, colors->dy1, colors->danger};
    const bool is_shown = direction_of(line_of(c->ed)) == way;
    const point tip = along(c, centre, way, radius);
    const double reach = fmin(2 * HUB, TURN * radius / COMPASS_POINTS);
    if (way != COMPASS_POINTS)
        draw_line(c->v->list, along(c, centre, way, HUB), tip,
                  (paint){.stroke = inks[verdict], .width = is_shown ? MARK + 1 : 2});
    draw_knob(c->v, tip, verdict, inks[verdict]);
    if (verdict != DIRECTION_UNTRIED)
        ui_add(c->controls,
               (widget){.kind = WIDGET_AREA,
                        .command = {ACT_DIRECTION, way, 0},
                        .tip = verdict == DIRECTION_RIGHT ? "tip.direction-right"
                                                          : "tip.direction-wrong"},
               box_around(tip, reach, reach));
}

static void show_compass(const panel_context *c, point centre, double radius) {
    for (int way = 0; way < DIRECTION_COUNT; way++)
        show_direction(c, way, centre, radius);
}

static sentence score_text(const panel_context *c) {
    const tryout_results *results = &c->own->results;
    const char *key = !results->is_judged                ? "try.trying"
                      : results->tried < TEST_LINE_COUNT ? "try.gave-up"
                                                         : "try.compass";
    return tr_sentence(c->v->lang, key, digits(results->right), digits(results->tried));
}

static void draw_score(const panel_context *c, box *rest) {
    draw_words(c->v, rest, text_regular(TYPE_BODY, c->v->theme->muted), score_text(c).text);
}

static bool has_compass(const tryout_results *results) {
    return !results->has_fixed_ends && !results->is_broken;
}

/* Where it is tight, a small one stands beside the heading. Below an editor, it would push an
 * error's words out of sight. */
static bool has_corner_compass(const panel_context *c, bool is_tight) {
    return is_tight && has_compass(&c->own->results) &&
           !(c->own->has_editor && words_for_line(c).quotes_complaints);
}

static void show_findings(const panel_context *c, bool is_tight, box *rest) {
    const view *v = c->v;
    const tryout_results *results = &c->own->results;
    const verdict_words words = words_for_line(c);
    const bool shares_row = has_corner_compass(c, is_tight);
    const bool leads_with_detail = shares_row && c->own->has_editor; /* as little is in sight */
    const text_style body = text_regular(is_tight ? TYPE_BODY : TYPE_TEXT, v->theme->text);
    if (c->own->has_editor) /* which has the name */
        cut_top(rest, MARK);
    else
        draw_name(v, c->own, rest);
    box row = *rest;
    const box corner = cut_right(&row, shares_row ? CORNER_COMPASS + GAP : 0);
    draw_words(v, &row,
               text_bold(c->own->has_editor && c->controls->device.compact ? TYPE_TEXT : TYPE_TITLE,
                         words.ink),
               tr(v->lang, words.heading, digits(results->wrong_step)));
    if (shares_row) {
        const double half = CORNER_COMPASS / 2.0;
        if (leads_with_detail)
            draw_lines(v, &row, body, GAP, words.detail.text);
        draw_score(c, &row);
        show_compass(c, (point){corner.x + GAP + half, corner.y + half - GAP / 2.0}, half - KNOB);
    }
    cut_top(rest, fmax(row.y - rest->y, shares_row ? CORNER_COMPASS : 0));
    if (!leads_with_detail)
        draw_lines(v, rest, body, GAP, words.detail.text);
    if (words.quotes_complaints)
        show_card(c, show_complaints, rest);
    if (*cause_text(c).text)
        show_card(c, is_tight ? show_cause_tightly : show_cause, rest);
    if (needs_transcript(c))
        show_card(c, show_transcript, rest);
    if (results->has_fixed_ends)
        draw_body(v, rest, tr(v->lang, "check.fixed-ends"));
}

/* A short pane is always so, or its compass would move about as directions are clicked. */
static bool is_too_tight(const panel_context *c, box room) {
    box rest = room;
    const ui_mark before = ui_begin_measuring(c->controls);
    show_findings(c, false, &rest);
    draw_score(c, &rest);
    ui_end_measuring(c->controls, before);
    return room.h < SHORT_PANE || rest.y + SMALLEST_COMPASS > room.y + room.h;
}

/* It stands at the bottom, so that it holds still while the words above it change. */
static void show_large_compass(const panel_context *c, double bottom, box *rest) {
    cut_top(rest, fmax(0, floor(bottom - rest->y - LARGEST_COMPASS - NAME_HEIGHT - 2 * GAP)));
    draw_score(c, rest);
    const box area =
        cut_top(rest, floor(clamp(bottom - rest->y, SMALLEST_COMPASS, LARGEST_COMPASS)));
    show_compass(c, box_centre(area), area.h / 2 - HUB);
}

void show_program_pane(const panel_context *c, scroll *pane, box panel) {
    draw_fill(c->v->list, panel, RADIUS_PANEL, c->v->theme->panel);
    const box room = box_inset(panel, 0, GAP);
    const bool is_tight = is_too_tight(c, box_inset(room, PADDING, 0));
    const box top = pane_enter(pane, c->controls, room);
    box rest = box_inset(top, PADDING, 0);
    show_findings(c, is_tight, &rest);
    if (has_compass(&c->own->results) && !has_corner_compass(c, is_tight))
        show_large_compass(c, top.y + room.h, &rest);
    pane_leave(pane, c->controls, rest.y - top.y - (is_tight ? GAP : 0), c->v->lang);
}

box cut_program_editor(const panel_context *c, box *panel) {
    if (!c->own->has_editor)
        return (box){0};
    const box area = cut_top(
        panel, round(fmin(EDITOR_PART * panel->h, fmax(panel->h / 3, panel->h - LEAST_FINDINGS))));
    cut_top(panel, edge_margin(c));
    draw_fill(c->v->list, area, RADIUS_PANEL, c->v->theme->panel);
    return area;
}

static void add_paragraph(sentence *to, const char *text) {
    sentence_add(to, text, SIZE_MAX);
    sentence_add(to, "\n", 1);
}

sentence program_findings(const panel_context *c) {
    const tryout_results *results = &c->own->results;
    const language in = c->v->lang;
    const verdict_words words = words_for_line(c);
    sentence said = {""};
    if (!results->is_broken && !(results->is_judged && tryout_has_line(c->own, c->ed)))
        return said;
    add_paragraph(&said, tr(in, words.heading, digits(results->wrong_step)));
    add_paragraph(&said, words.detail.text);
    add_paragraph(&said, results->trouble.words.text);
    if (has_compass(results))
        add_paragraph(&said, score_text(c).text);
    add_paragraph(&said, cause_text(c).text);
    return said;
}
