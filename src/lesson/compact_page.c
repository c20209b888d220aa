#include "lesson/compact_page.h"

#include "lesson/panel.h"
#include "lesson/stage.h"
#include "ui/pane.h"

enum { TEXT_MARGIN = 12, NARROWEST_COLUMN = 316, WIDEST_COLUMN = 430, WIDEST_TEXT = 560 };
enum { ENOUGH_TEXT_HEIGHT = 440, TALLER_THAN_ANY_TEXT = 10000 };

static const double COLUMN_PART = 0.5; /* of the width, on its side */
static const double CODE_COLUMN_PART = 0.55;
static const double STAGE_PART = 0.5; /* at most, of the height that it shares with the text */

static box text_column(box area) {
    return box_around(box_centre(area), fmin(WIDEST_TEXT, area.w - 2 * TEXT_MARGIN), area.h);
}

static box draw_text_in_pane(const course *c, const page_painter *with, double *height) {
    box rest = text_column(pane_content(&c->text_pane));
    const double top = rest.y;
    rest.h = TALLER_THAN_ANY_TEXT;
    const box reply = draw_panel_body(&c->page, c->asking, with, &rest);
    *height = ceil(rest.y - top);
    return reply;
}

static void fit_pane(course *c, const page_painter *with, box viewport) {
    double height;
    c->text_pane.viewport = viewport;
    const painter_mark before = begin_measuring(with);
    const box reply = draw_text_in_pane(c, with, &height);
    end_measuring(with, before);
    c->text_pane.content_height = height;
    if (c->wants_reply_seen && !c->held_on_track && !box_empty(reply)) {
        pane_reveal(&c->text_pane, reply);
        c->wants_reply_seen = false;
    }
    scroll_fit(&c->text_pane, viewport, height);
}

/* Its height does not follow the text's, so that the board holds still when a reply comes. */
static box cut_upright_stage(const page *p, const view *v, box *rest) {
    const double spare = rest->h - ENOUGH_TEXT_HEIGHT;
    const point space = {rest->w - 2 * COMPACT_MARGIN,
                         fmax(STAGE_PART * rest->h, spare) - 2 * COMPACT_MARGIN};
    const double needed = stage_height(p, v, space);
    return cut_bottom(rest, needed > 0 ? ceil(fmax(needed + 2 * COMPACT_MARGIN, spare)) : 0);
}

static box cut_sideways_stage(const page *p, const view *v, box *rest) {
    const double column =
        round(clamp(rest->w * (page_has(p->id, "code") ? CODE_COLUMN_PART : COLUMN_PART),
                    NARROWEST_COLUMN, WIDEST_COLUMN));
    const bool has_board = stage_height(p, v, (point){rest->w, rest->h}) > 0;
    return cut_right(rest, has_board ? rest->w - column : 0);
}

static void add_bars(const course *c, const page_painter *with, box *rest) {
    box inside = box_inset(*rest, TEXT_MARGIN, COMPACT_MARGIN);
    add_panel_header(&c->page, &c->progress, with, &inside);
    add_panel_footer(&c->page, c->asking, with, &inside);
    *rest = (box){rest->x, inside.y, rest->w, inside.h - COMPACT_MARGIN};
}

camera draw_compact_page(course *c, const page_painter *with, const view *v, box window) {
    const bool sideways = with->controls->device.sideways;
    box rest = window;
    box stage = sideways ? cut_sideways_stage(&c->page, v, &rest) : (box){0};
    draw_fill(with->list, rest, 0, with->theme->panel);
    add_bars(c, with, &rest);
    if (!sideways)
        stage = cut_upright_stage(&c->page, v, &rest);
    draw_fill(with->list, stage, 0, with->theme->page);

    double height;
    fit_pane(c, with, rest);
    pane_enter(&c->text_pane, with->controls);
    draw_text_in_pane(c, with, &height);
    pane_leave(with->controls);
    pane_draw_edges(&c->text_pane, with->controls, v->lang);
    return draw_stage(&c->page, with, v, box_inset(stage, COMPACT_MARGIN, COMPACT_MARGIN));
}
