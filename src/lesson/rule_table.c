#include "lesson/rule_table.h"

#include "lesson/page_numbers.h"
#include "lesson/page_text.h"

enum { PADDING = 10, SIDE_PADDING = 18, ROW_GAP = 8, RULE_ROWS = 4, MULTIPLIED_ROWS = 3 };

/* Of the width. */
static const double LABEL_COLUMN = 0.42;
static const double NOTE_COLUMN = 0.2;

static bool multiplies(const page *p) {
    return page_says(p->id, "table", "multiplier");
}

static double row_height(const page_painter *with) {
    return paragraph_line_height(painter_type(with, 0)) + ROW_GAP;
}

double rule_table_height(const page *p, const page_painter *with) {
    const int rows = multiplies(p) ? MULTIPLIED_ROWS : RULE_ROWS;
    return page_has(p->id, "table") ? rows * row_height(with) + 2 * PADDING : 0;
}

static box begin_row(const page *p, const page_painter *with, box *rest, const char *label) {
    box row = cut_top(rest, row_height(with));
    paint_line(with, cut_left(&row, row.w * LABEL_COLUMN), painter_type(with, with->theme->muted),
               page_text(p, label).text);
    cut_left(&row, with->controls->device.compact ? PADDING : 0);
    return row;
}

static void draw_row(const page *p, const page_painter *with, box *rest, const char *label,
                     const char *pattern) {
    paint_line(with, begin_row(p, with, rest, label), painter_type(with, with->theme->text),
               page_expand(p, pattern).text);
}

static void draw_multiplied_row(const page *p, const page_painter *with, box *rest,
                                const char *label, const char *name) {
    page_number number;
    if (!page_number_named(p, name, &number))
        return;
    const fraction product = {number.value.top * p->given.slider, number.value.bottom};
    const bool whole = product.top % product.bottom == 0;
    const color ink = whole ? with->theme->dy1 : with->theme->danger;
    const double note_width = rest->w * NOTE_COLUMN;
    box row = begin_row(p, with, rest, label);
    draw_label(with->list, cut_right(&row, note_width),
               aligned(text_regular(TYPE_BODY, ink), ALIGN_RIGHT),
               page_text(p, whole ? "row.whole" : "row.not-whole").text);
    const phrase sum = phrase_of("{=%s} × {slider} = [%s|%s]", name, whole ? "dy1" : "danger",
                                 plain_fraction_text(product).text);
    paint_line(with, row, painter_type(with, with->theme->text), page_expand(p, sum.text).text);
}

static void draw_threshold_rows(const page *p, const page_painter *with, box *rest) {
    const int64_t dx = page_reason(p).dx;
    const phrase start = plain_fraction_text((fraction){p->given.slider - dx, 2 * dx});
    const phrase limit = plain_fraction_text((fraction){p->given.slider, 2 * dx});
    draw_row(p, with, rest, "row.start", phrase_of("[accent|%s]", start.text).text);
    draw_row(p, with, rest, "row.add", "{k} = {=k}");
    draw_row(p, with, rest, "row.test", phrase_of("≥ [accent|%s]", limit.text).text);
    draw_row(p, with, rest, "row.take", "1");
}

static void draw_rule_rows(const page *p, const page_painter *with, box *rest) {
    const bool whole = page_form(p) == FORM_INTEGER;
    draw_row(p, with, rest, "row.start", whole ? "−{long} = {=start}" : "{=start}");
    draw_row(p, with, rest, "row.add", whole ? "2{short} = {=add}" : "{k} = {=k}");
    draw_row(p, with, rest, "row.test", "{error} {passes} {=limit}");
    draw_row(p, with, rest, "row.take", whole ? "2{long} = {=take}" : "1");
}

void draw_rule_table(const page *p, const page_painter *with, box area) {
    box rest = box_inset(area, with->controls->device.compact ? PADDING : SIDE_PADDING, PADDING);
    draw_fill(with->list, area, RADIUS_PANEL, card_color(with));
    if (multiplies(p)) {
        draw_multiplied_row(p, with, &rest, "row.start", "start");
        draw_multiplied_row(p, with, &rest, "row.add", "k");
        draw_multiplied_row(p, with, &rest, "row.take", "take");
    } else if (page_says(p->id, "table", "threshold")) {
        draw_threshold_rows(p, with, &rest);
    } else {
        draw_rule_rows(p, with, &rest);
    }
}
