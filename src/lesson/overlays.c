#include "lesson/overlays.h"

#include "lesson/ask_number.h"
#include "lesson/page_numbers.h"
#include "lesson/trail_board.h"
#include "view/animals.h"
#include "view/choice.h"
#include "view/label.h"
#include "view/marks.h"

#include <string.h>

enum { LABEL_GAP = 8, CANDIDATE_DASH = 6, MOST_DOTS = 64 };

/* In tiles. */
static const double BAR_WIDTH = 0.055;
static const double DOT_RADIUS = 0.055;
static const double CROSSING_RADIUS = 0.1;
static const double WRONG_BAR_OFFSET = 0.13;
static const double LABEL_BELOW = 0.3;
static const double WAY_BACK_FOX = 0.6;

static void draw_point(const view *v, const camera *cam, point at, color ink) {
    draw_circle(v->list, at, DOT_RADIUS * cam->tile, (paint){.fill = ink});
}

static point below(const camera *cam, tc_tile tile, double tiles) {
    const point centre = camera_centre(cam, tile);
    return (point){centre.x, centre.y + tiles * cam->tile};
}

/* The two tiles and the crossing, before their distances have names. */
static void draw_bare_candidates(const view *v, const camera *cam, const choice *faced) {
    const tc_tile tiles[] = {faced->straight, faced->diagonal};
    for (int i = 0; i < COUNT(tiles); i++) {
        draw_box(v->list, camera_tile(cam, tiles[i]), camera_corner_radius(cam),
                 (paint){.stroke = v->theme->muted, .width = 2, .dash = CANDIDATE_DASH});
        draw_point(v, cam, camera_centre(cam, tiles[i]), v->theme->muted);
    }
    if (view_shows(v, LAYER_LINE))
        draw_circle(v->list, below(cam, faced->straight, fraction_value(error_dy2(&faced->reason))),
                    CROSSING_RADIUS * cam->tile, (paint){v->theme->line, v->theme->page, 2, 0});
}

/* d as a bar from a tile's centre to the line, with its label on the `side` -1 or 1. */
static void draw_gauge(const view *v, const camera *cam, tc_tile tile, fraction d, bool asked,
                       int side) {
    const point centre = camera_centre(cam, tile);
    const point crossing = below(cam, tile, fraction_value(d));
    mark_length(v, centre, crossing, BAR_WIDTH * cam->tile, QUANTITY_D);
    draw_point(v, cam, centre, v->theme->dy2);
    draw_point(v, cam, crossing, v->theme->line);
    const label name = quantity_label(v, cam->tile, QUANTITY_D, false,
                                      asked ? (phrase){"?"} : plain_fraction_text(d));
    box area = label_box(v, &name, below(cam, tile, side < 0 ? LABEL_BELOW : -LABEL_BELOW));
    area.x = fmax(cam->frame.x, area.x + side * (area.w / 2 + LABEL_GAP));
    label_draw(v, &name, area);
}

static void draw_gauges(const page *p, const view *v, const camera *cam, const choice *faced) {
    const tc_reason *reason = &faced->reason;
    const fraction tested = error_as(FORM_D, reason, reason->tested);
    const bool asks_after = strcmp(list_word(page_value(p->id, "ask").text, 0).text, "after") == 0;
    if (page_has(p->id, "moved")) {
        draw_gauge(v, cam, faced->straight, tested, false, 1);
        draw_gauge(v, cam, faced->diagonal, error_as(FORM_D, reason, reason->after), !p->solved,
                   -1);
    } else if (!asks_after || !p->solved) {
        draw_gauge(v, cam, faced->from, error_as(FORM_D, reason, reason->before), false, -1);
        if (!asks_after)
            draw_gauge(v, cam, faced->straight, tested, !p->solved, 1);
    }
}

/* The learner's number as a length, from where the right one is measured. */
static void draw_wrong_length(const page *p, const view *v, const camera *cam,
                              const choice *faced) {
    const phrase asked = number_asked(p);
    const bool is_dy1 = strcmp(asked.text, "dy1") == 0;
    const bool from_diagonal =
        is_dy1 || (strcmp(asked.text, "after") == 0 && faced->reason.diagonal &&
                   !fractions_equal(p->given.wrong_number,
                                    error_as(FORM_D, &faced->reason, faced->reason.tested)));
    const tc_tile tile = from_diagonal ? faced->diagonal : faced->straight;
    const box board = camera_board(cam);
    point from = camera_centre(cam, tile);
    point to = below(cam, tile, (is_dy1 ? -1 : 1) * fraction_value(p->given.wrong_number));
    to.x = from.x += WRONG_BAR_OFFSET * cam->tile;
    to.y = clamp(to.y, board.y, board.y + board.h);
    draw_line(v->list, from, to,
              (paint){.stroke = v->theme->danger, .width = BAR_WIDTH * cam->tile});
    draw_point(v, cam, to, v->theme->danger);
}

static int32_t draw_dotted_line(const view *v, const camera *cam, tc_tile from, tc_tile to,
                                color ink, tc_tile tiles[MOST_DOTS]) {
    const int32_t count = (int32_t)fmin(
        MOST_DOTS, (double)tc_line(from, to, (tc_tie)v->rules->tie, tiles, MOST_DOTS));
    const tc_tile fox =
        tc_chase_path(v->sim->chase)[(int32_t)fmin(v->sim->steps, step_at(v->playhead))];
    for (int32_t i = 1; i + 1 < count; i++)
        if (!tile_equals(tiles[i], fox))
            mark_rival(v, camera_centre(cam, tiles[i]), cam->tile, ink);
    return count - 1;
}

static void draw_way_back(const page *p, const view *v, const camera *cam) {
    tc_tile tiles[MOST_DOTS];
    const int32_t steps =
        draw_dotted_line(v, cam, v->rules->end, v->rules->start, v->theme->text, tiles);
    if (page_is_moving(p))
        draw_fox_on(v, cam, fox_along(cam, tiles, steps, v->playhead), (point){-1, 0}, WAY_BACK_FOX,
                    NO_METHOD);
}

static void draw_straight_chase(const view *v, const camera *cam) {
    tc_tile tiles[MOST_DOTS];
    mark_true_line(v, camera_centre(cam, v->rules->start), camera_centre(cam, v->rules->end),
                   cam->tile);
    draw_dotted_line(v, cam, v->rules->start, v->rules->end, v->theme->text, tiles);
}

static bool has_overlay(const page *p, const char *name) {
    return page_says(p->id, "overlay", name) ||
           (page_says(p->id, "then-overlay", name) && p->given.option != UNANSWERED);
}

static void draw_decision(const page *p, const view *v, const camera *cam) {
    choice faced;
    if (page_is_moving(p) || !choice_at(v, p->step, &faced))
        return;
    if (page_says(p->id, "kind", "pick") && !p->solved && !view_shows(v, LAYER_CANDIDATES))
        draw_bare_candidates(v, cam, &faced);
    if (has_overlay(p, "gauge"))
        draw_gauges(p, v, cam, &faced);
    if (p->given.has_wrong_number && page_form(p) == FORM_D)
        draw_wrong_length(p, v, cam, &faced);
}

void draw_page_overlays(const page *p, const view *v, const camera *cam) {

    draw_decision(p, v, cam);
    if (has_overlay(p, "way-back"))
        draw_way_back(p, v, cam);
    if (has_overlay(p, "straight"))
        draw_straight_chase(v, cam);
}
