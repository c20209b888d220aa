#include "course/page/cards.h"

#include "course/page/card_parts.h"
#include "course/page/text.h"
#include "draw/paragraph.h"
#include "simulation/playhead.h"

#include <string.h>

enum {
    PADDING = 12,
    BLANK_PADDING = 6,
    BLANK_EXTRA = 8,
    BLANK_INSET = 2,
    TABS_GAP = 10,
    BOLD_OUTLINE = 3
};

static const double BLANK_TINT = 0.18;

static double draw_code(const page_painter *with, box line, text_style type, const char *rich) {
    const double width = rich_width(with->list, type, rich);
    line.w = width + 1;
    paint_line(with, line, type, rich);
    return width;
}

static paint blank_paint(const page_painter *with, bool bold) {
    const color accent = with->theme->accent;
    return (paint){color_mix(with->theme->code, accent, BLANK_TINT), accent,
                   bold ? BOLD_OUTLINE : 1, 0};
}

/* As wide as its longest choice, so that the line holds still. A typed one gives no answer away. */
static double draw_blank(const page_painter *with, box line, text_style type,
                         const page_part *open) {
    const bool drops = open->kind == PART_BLANK;
    double width = fmax(drops ? 0 : draw_text_width(with->list, type, "000000000"),
                        rich_width(with->list, type, open->text));
    for (const page_part *choice = open + 1; choice->kind == PART_CHOICE; choice++)
        width = fmax(width, draw_text_width(with->list, type, choice->text));
    const box area = {line.x, line.y + BLANK_INSET,
                      width + 2 * BLANK_PADDING + (drops ? ICON_SIZE : 0),
                      line.h - 2 * BLANK_INSET};
    box inside = box_inset(area, BLANK_PADDING, 0);
    draw_box(with->list, area, RADIUS_CONTROL, blank_paint(with, open->on));
    if (drops)
        draw_icon(with->list, ICON_DROP, box_centre(cut_right(&inside, ICON_SIZE / 2.0)),
                  with->theme->accent);
    draw_code(with, inside, type, open->text);
    add_area(with, area, open->command);
    return area.w;
}

/* Returns their width and height. */
static point draw_lines(const page_part *card, const page_painter *with, point at,
                        double type_size) {
    const text_style type = text_mono(type_size, with->theme->text);
    box line = {at.x, at.y, 0, 0};
    double right = at.x;
    for (const page_part *it = card; it->zone == ZONE_CARD; it++) {
        if (it->kind == PART_LINE)
            line = (box){at.x, line.y + line.h, 0,
                         paragraph_line_height(type) + (it->on ? BLANK_EXTRA : 0)};
        line.w = it->kind == PART_CODE && it->on ? rich_width(with->list, type, it->text) : 0;
        if (line.w > 0)
            draw_box(with->list, box_inset(line, -BLANK_INSET, 0), BLANK_INSET,
                     blank_paint(with, false));
        if (it->kind == PART_CODE)
            line.x += draw_code(with, line, type, it->text);
        else if (it->kind == PART_BLANK || it->kind == PART_TYPED_BLANK)
            line.x += draw_blank(with, line, type, it);
        right = fmax(right, line.x);
    }
    return (point){right - at.x, line.y + line.h - at.y};
}

/* The function's card fits every language, so that its tabs hold still. */
static point code_card_size(const page *p, const page_part *card, const page_painter *with,
                            double type_size) {
    const bool has_tabs = card->kind == PART_TAB;
    const ui_mark before = ui_begin_measuring(with->controls);
    point size = draw_lines(card, with, (point){0, 0}, type_size);
    for (code_language in = 0; has_tabs && in < CODE_IN_COUNT; in++) {
        part_list other = {.zone = ZONE_CARD};
        describe_card(p, in, &other);
        const point lines = draw_lines(other.items, with, (point){0, 0}, type_size);
        size = (point){fmax(size.x, lines.x), fmax(size.y, lines.y)};
    }
    ui_end_measuring(with->controls, before);
    return (point){ceil(size.x) + 2 * PADDING,
                   size.y + 2 * PADDING + (has_tabs ? BUTTON_HEIGHT + TABS_GAP : 0)};
}

static void draw_code_card(const page_part *card, const page_painter *with, box area,
                           double type_size) {
    box rest = box_inset(area, PADDING, PADDING);
    box tabs = cut_top(&rest, card->kind == PART_TAB ? BUTTON_HEIGHT + TABS_GAP : 0);
    tabs.h = BUTTON_HEIGHT;
    for (; card->kind == PART_TAB; card++)
        ui_add_left(with->controls, &tabs, part_widget(card));
    draw_lines(card, with, (point){rest.x, rest.y}, type_size);
}

enum { TABLE_PADDING = 10, SIDE_PADDING = 18, ROW_GAP = 8 };

/* Of the width. */
static const double LABEL_COLUMN = 0.42;
static const double NOTE_COLUMN = 0.2;

static double row_height(const page_painter *with) {
    return paragraph_line_height(painter_type(with, 0)) + ROW_GAP;
}

/* Each number is under the column of its step, so the line must start far enough in to leave room
 * for the labels. */
static void draw_step_row(const page *p, const page_part *head, const page_painter *with,
                          const camera *above, box row) {
    const color ink = quantity_color(with->theme, QUANTITY_INTEGER);
    const tc_tile first = {p->scene.chase.start.col + 1, 0};
    const double left = camera_centre(above, first).x - above->tile / 2;
    box cells = {left, row.y, head->most * above->tile, row.h};
    row.w = left - row.x;
    paint_line(with, row, painter_type(with, with->theme->muted), head->text);
    for (const page_part *it = head + 1; it->kind == PART_CELL; it++) {
        const box cell = box_inset(cut_left(&cells, above->tile), BLANK_INSET, BLANK_INSET);
        draw_fill(with->list, cell, RADIUS_CONTROL, it->on ? ink : with->theme->raised);
        if (*it->text)
            draw_label(with->list, cell,
                       aligned(text_bold(with->type_size - 1, it->on ? with->theme->page : ink),
                               ALIGN_CENTRE),
                       it->text);
    }
}

static void draw_rule_row(const page_part *head, const page_painter *with, box row) {
    const page_part *remark = head + 2;
    const double width = row.w;
    paint_line(with, cut_left(&row, width * LABEL_COLUMN), painter_type(with, with->theme->muted),
               head->text);
    if (remark->kind == PART_NOTE)
        draw_label(
            with->list, cut_right(&row, width * NOTE_COLUMN),
            aligned(text_regular(TYPE_BODY, remark->done ? with->theme->dy1 : with->theme->danger),
                    ALIGN_RIGHT),
            remark->text);
    paint_line(with, row, painter_type(with, with->theme->text), head[1].text);
}

static bool is_code(const page_part *card) {
    return card->kind == PART_TAB || card->kind == PART_LINE;
}

point page_card_size(const page *p, const page_part *card, const page_painter *with,
                     double type_size) {
    if (is_code(card))
        return code_card_size(p, card, with, type_size);
    int rows = 0;
    for (; card->zone == ZONE_CARD; card++)
        rows += card->kind == PART_ROW;
    return (point){0, rows ? rows * row_height(with) + 2 * TABLE_PADDING : 0};
}

void draw_page_card(const page *p, const page_part *card, const page_painter *with,
                    const camera *above, box area, double type_size) {
    box rest = box_inset(area, SIDE_PADDING, TABLE_PADDING);
    draw_fill(with->list, area, RADIUS_PANEL, with->theme->panel);
    if (is_code(card))
        draw_code_card(card, with, area, type_size);
    for (; card->zone == ZONE_CARD; card++) {
        if (card->kind == PART_ROW && card->most)
            draw_step_row(p, card, with, above, cut_top(&rest, row_height(with)));
        else if (card->kind == PART_ROW)
            draw_rule_row(card, with, cut_top(&rest, row_height(with)));
    }
}

enum {
    CAPTION_HEIGHT = 26,
    CHIP_HEIGHT = 38,
    TESTED_HEIGHT = 15,
    TESTED_TYPE = 11,
    CHIP_GAP = 4,
    CHIP_PADDING = 3,
    FRACTION_BAR = 20,
    WIDEST_CHIP = 72
};

static bool shows_loop(const page *p) {
    return p->script.kind == KIND_LOOP && !p->script.eight_hares;
}

double value_strip_height(const page *p) {
    return p->script.strip || shows_loop(p) ? CAPTION_HEIGHT + CHIP_HEIGHT : 0;
}

static bool shows_after(const page *p) {
    return p->script.strip == STRIP_AFTER;
}

static phrase value_at(const page *p, int32_t step, bool after) {
    const tc_reason reason = tc_chase_reason(p->job.sim->chase, step);
    const fraction value = error_as(page_form(p), &reason, after ? reason.after : reason.tested);
    if (shows_loop(p))
        return phrase_typeset(phrase_int(p->trails[0].run.tested[step]));
    if (p->script.slide == SLIDE_MULTIPLIER)
        return plain_fraction_text((fraction){value.top * p->given.slider, value.bottom});
    if (p->script.slide == SLIDE_THRESHOLD)
        return plain_fraction_text(
            (fraction){value.top - reason.dx + p->given.slider, value.bottom});
    return number_text((page_number){value, QUANTITY_NONE, page_form(p) == FORM_E});
}

/* The step whose value is being asked for, or UNANSWERED. */
static int32_t step_asked(const page *p) {
    return !page_asks(p) ? UNANSWERED : page_asks(p) == NUMBER_START ? 0 : p->step;
}

static int32_t last_step_known(const page *p) {
    const int32_t walked = (int32_t)(player_time(&p->player) / STEP_TICKS);
    if (p->script.slide)
        return p->job.sim->steps;
    if (step_asked(p) != UNANSWERED)
        return step_asked(p) - 1;
    return p->script.ahead && !p->solved ? p->step : (int32_t)fmax(walked, p->solved ? p->step : 0);
}

/* Under its own column where the line runs to the right and has the room, and otherwise spread
 * evenly. */
static box chip_at(const page *p, const camera *cam, box row, int32_t step) {
    const chase_settings *rules = &p->scene.chase;
    if (!p->script.random && row.w <= cam->viewport.w) {
        const point column = camera_centre(cam, (tc_tile){rules->start.col + step, 0});
        return box_around((point){column.x, box_centre(row).y}, cam->tile - CHIP_GAP, row.h);
    }
    const int32_t first = p->script.random ? 0 : !shows_after(p);
    const double pitch =
        fmin(WIDEST_CHIP, row.w / (tc_chase_result(p->job.sim->chase)->steps + 1 - first));
    return (box){row.x + (step - first) * pitch, row.y, pitch - CHIP_GAP, row.h};
}

static void draw_stacked_fraction(const page_painter *with, box chip, color ink, const char *text) {
    const size_t top_size = strcspn(text, "/");
    const text_style type = aligned(text_bold(TYPE_NOTE, ink), ALIGN_CENTRE);
    box rest = box_inset(chip, 1, CHIP_PADDING);
    draw_fill(with->list, box_around(box_centre(chip), fmin(FRACTION_BAR, rest.w), 1), 0, ink);
    draw_label(with->list, cut_top(&rest, rest.h / 2), type,
               phrase_of("%.*s", (int)top_size, text).text);
    draw_label(with->list, rest, type, text + top_size + 1);
}

static void draw_chip_text(const page_painter *with, box chip, color ink, const char *text) {
    const bool is_tight = with->compact && draw_text_width(with->list, text_bold(TYPE_SMALL, ink),
                                                           text) > chip.w - 2 * CHIP_PADDING;
    if (is_tight && strchr(text, '/') && chip.h >= CHIP_HEIGHT) {
        draw_stacked_fraction(with, chip, ink, text);
        return;
    }
    draw_label(with->list, box_inset(chip, is_tight ? 0 : CHIP_PADDING, 0),
               aligned(text_bold(with->type_size, ink), ALIGN_CENTRE), text);
}

static void draw_known_chip(const page *p, const page_painter *with, box chip, int32_t step) {
    const color ink = quantity_color(with->theme, form_quantity(page_form(p)));
    const bool is_taken = p->script.slide || step <= player_position(&p->player);
    const bool aside =
        is_taken && (shows_loop(p) ? trail_steps_aside(&p->trails[0], step)
                                   : tc_chase_reason(p->job.sim->chase, step).diagonal);
    draw_fill(with->list, chip, RADIUS_CONTROL, aside ? ink : with->theme->raised);
    if (aside && shows_after(p))
        draw_label(with->list, cut_top(&chip, TESTED_HEIGHT),
                   aligned(text_regular(TESTED_TYPE, with->theme->page), ALIGN_CENTRE),
                   phrase_of("%s ↓", value_at(p, step, false).text).text);
    draw_chip_text(with, chip, aside ? with->theme->page : ink,
                   value_at(p, step, shows_after(p)).text);
}

static void draw_asked_chip(const page *p, const page_painter *with, box chip) {
    const bool wrong = p->given.has_wrong_number;
    const color ink = wrong ? with->theme->danger : with->theme->accent;
    draw_box(with->list, chip, RADIUS_CONTROL, (paint){.stroke = ink, .width = 2});
    draw_chip_text(with, chip, ink, wrong ? p->given.wrong_text.text : "?");
}

void draw_value_strip(const page *p, const page_painter *with, const camera *cam, box area) {
    const int32_t steps = tc_chase_result(p->job.sim->chase)->steps;
    const int32_t known = last_step_known(p);
    paint_line(with, cut_top(&area, CAPTION_HEIGHT),
               text_regular(with->type_size - 1, with->theme->muted),
               page_text(p, shows_after(p) ? "strip.after" : "strip.tested").text);
    for (int32_t step = !shows_after(p); step <= steps; step++) {
        const box chip = chip_at(p, cam, area, step);
        if (step == step_asked(p))
            draw_asked_chip(p, with, chip);
        else if (step <= known)
            draw_known_chip(p, with, chip, step);
        else
            draw_fill(with->list, chip, RADIUS_CONTROL, with->theme->panel);
    }
}
