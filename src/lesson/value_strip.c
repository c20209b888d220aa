#include "lesson/value_strip.h"

#include "lesson/ask_number.h"
#include "lesson/page_numbers.h"
#include "lesson/page_text.h"

#include <string.h>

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
    return page_says(p->id, "kind", "loop") && !page_has(p->id, "hares");
}

double value_strip_height(const page *p) {
    return page_has(p->id, "strip") || shows_loop(p) ? CAPTION_HEIGHT + CHIP_HEIGHT : 0;
}

static bool shows_after(const page *p) {
    return page_says(p->id, "strip", "after");
}

static phrase value_at(const page *p, int32_t step, bool after) {
    const tc_reason reason = tc_chase_reason(p->sim->chase, step);
    const fraction value = error_as(page_form(p), &reason, after ? reason.after : reason.tested);
    if (shows_loop(p))
        return phrase_typeset(phrase_int(p->trails[0].run.tested[step]));
    if (page_says(p->id, "slide", "multiplier"))
        return plain_fraction_text((fraction){value.top * p->given.slider, value.bottom});
    if (page_says(p->id, "slide", "threshold"))
        return plain_fraction_text(
            (fraction){value.top - reason.dx + p->given.slider, value.bottom});
    return number_text((page_number){value, QUANTITY_NONE, page_form(p) == FORM_E});
}

/* The step whose value is being asked for, or UNANSWERED. */
static int32_t step_asked(const page *p) {
    const phrase asked = number_asked(p);
    return !*asked.text ? UNANSWERED : strcmp(asked.text, "start") == 0 ? 0 : p->step;
}

static int32_t last_step_known(const page *p) {
    const int32_t walked = (int32_t)(p->playhead / STEP_TICKS);
    if (page_has(p->id, "slide"))
        return p->sim->steps;
    if (step_asked(p) != UNANSWERED)
        return step_asked(p) - 1;
    return page_has(p->id, "ahead") && !p->solved ? p->step
                                                  : (int32_t)fmax(walked, p->solved ? p->step : 0);
}

/* Under its own column where the line runs to the right and has the room, and otherwise spread
 * evenly. */
static box chip_at(const page *p, const camera *cam, box row, int32_t step) {
    const chase_settings *rules = &p->scene.chase;
    if (!page_has(p->id, "random") && row.w <= cam->viewport.w) {
        const point column = camera_centre(cam, (tc_tile){rules->start.col + step, 0});
        return box_around((point){column.x, box_centre(row).y}, cam->tile - CHIP_GAP, row.h);
    }
    const int32_t first = page_has(p->id, "random") ? 0 : !shows_after(p);
    const double pitch =
        fmin(WIDEST_CHIP, row.w / (tc_chase_result(p->sim->chase)->steps + 1 - first));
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
    const bool compact = with->controls->device.compact;
    const bool is_tight = compact && draw_text_width(with->list, text_bold(TYPE_SMALL, ink), text) >
                                         chip.w - 2 * CHIP_PADDING;
    if (is_tight && strchr(text, '/') && chip.h >= CHIP_HEIGHT) {
        draw_stacked_fraction(with, chip, ink, text);
        return;
    }
    draw_label(with->list, box_inset(chip, is_tight ? 0 : CHIP_PADDING, 0),
               aligned(text_bold(with->type_size, ink), ALIGN_CENTRE), text);
}

static void draw_known_chip(const page *p, const page_painter *with, box chip, int32_t step) {
    const color ink = quantity_color(with->theme, form_quantity(page_form(p)));
    const bool is_taken = page_has(p->id, "slide") || step <= p->goal;
    const bool aside = is_taken && (shows_loop(p) ? trail_steps_aside(&p->trails[0], step)
                                                  : tc_chase_reason(p->sim->chase, step).diagonal);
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
    draw_chip_text(with, chip, ink, wrong ? plain_fraction_text(p->given.wrong_number).text : "?");
}

void draw_value_strip(const page *p, const page_painter *with, const camera *cam, box area) {
    const int32_t steps = tc_chase_result(p->sim->chase)->steps;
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
