#include "course/page/board.h"

#include "course/page/text.h"
#include "draw/outline.h"
#include "simulation/playhead.h"
#include "view/board/animals.h"
#include "view/board/label.h"
#include "view/board/marks.h"
#include "view/decision.h"
#include "view/layers/deltas.h"
#include "view/layers/layer_table.h"

enum { CROSS_UNITS = 100, CROSS_STROKE = 7, MISSED_DASH = 5 };

static const double ANIMAL_REACH = 1.1; /* tiles */

static const double SMALL_FOX = 0.5;              /* of its usual size */
static const point SMALL_FOX_AT = {-0.25, -0.25}; /* tiles from the centre, where a gauge stands */
static const double CAUGHT_SIZE = 0.62;           /* so that both animals fit on one tile */
static const double CAUGHT_APART = 0.2;

/* Where a fox is along its tiles at `playhead`. */
static point fox_along(const camera *cam, const tc_tile *tiles, int32_t steps, int64_t playhead) {
    const double time = fmin((double)playhead / STEP_TICKS, steps);
    const int32_t before = (int32_t)time;
    return point_lerp(camera_centre(cam, tiles[before]),
                      camera_centre(cam, tiles[before < steps ? before + 1 : steps]),
                      time - before);
}

/* On small tiles an animal would usually overhang, and hide the tiles that are being judged. */
static double size_on(const camera *cam) {
    return fmin(1, ANIMAL_REACH * cam->tile / animal_size(cam->tile));
}

static bool has_arrived(const view *v, const trail *path) {
    return v->playhead >= playhead_at(path->run.steps);
}

static bool has_missed(const view *v, const trail *path) {
    return path->judged && has_arrived(v, path) && !trail_caught(path);
}

static void draw_tiles_of(const view *v, const camera *cam, const trail *path, bool wrong_ones) {
    const color ink =
        wrong_ones ? color_mix(v->theme->tile, v->theme->danger, WRONG_TINT) : v->theme->ahead;
    const double shown = fmin(path->run.steps, round((double)v->playhead / STEP_TICKS));
    for (int32_t step = 0; step <= shown; step++)
        if (trail_step_is_wrong(path, step) == wrong_ones)
            draw_fill(v->list, camera_tile(cam, path->run.tiles[step]), camera_corner_radius(cam),
                      ink);
}

static void draw_line_of(const view *v, const camera *cam, const trail *path, bool alone) {
    const point from = camera_centre(cam, path->run.tiles[0]);
    const point to = camera_centre(cam, path->hare);
    if (alone)
        mark_true_line(v, from, to, cam->tile);
    else
        draw_line(v->list, from, to,
                  (paint){.stroke = v->theme->line,
                          .width = 1.5,
                          .dash = has_missed(v, path) ? MISSED_DASH : 0});
}

static void draw_hare_of(const view *v, const camera *cam, const trail *path, bool alone) {
    const box tile = camera_tile(cam, path->hare);
    const bool caught = has_arrived(v, path) && trail_caught(path);
    const color ink = has_missed(v, path) ? v->theme->danger
                      : caught && !alone  ? v->theme->dy1
                                          : v->theme->line;
    point at = box_centre(tile);
    at.x += caught && alone ? CAUGHT_APART * cam->tile : 0;
    draw_box(v->list, tile, camera_corner_radius(cam),
             (paint){.stroke = ink, .width = clamp(cam->tile / 20, 1.5, 3)});
    draw_hare_on(v, cam, at, (point){-1, 0}, (caught && alone ? CAUGHT_SIZE : 1) * size_on(cam));
}

static void draw_fox_of(const page *p, const view *v, const camera *cam, const trail *path) {
    const bool alone = p->trail_count == 1;
    const point heading = {path->hare.col < path->run.tiles[0].col ? -1 : 1, 0};
    point at = fox_along(cam, path->run.tiles, path->run.steps, v->playhead);
    if (!alone && has_arrived(v, path)) {
        if (has_missed(v, path) && path->run.steps > 0)
            draw_outline(v->list, pose_at(at, cam->tile / CROSS_UNITS),
                         "M-16 -16 L16 16 M16 -16 L-16 16",
                         (paint){.stroke = v->theme->danger, .width = CROSS_STROKE});
        return;
    }
    const bool caught = has_arrived(v, path) && trail_caught(path);
    const bool makes_way = !caught && p->script.overlay == SKETCH_GAUGE;
    at.x += cam->tile * (makes_way ? SMALL_FOX_AT.x : caught ? -CAUGHT_APART : 0);
    at.y += cam->tile * (makes_way ? SMALL_FOX_AT.y : 0);
    const double size = makes_way ? SMALL_FOX : caught ? CAUGHT_SIZE : 1;
    draw_fox_on(v, cam, at, heading, size * size_on(cam), NO_METHOD);
}

/* After a wrong count, the steps that were to be counted get their numbers. */
static void draw_count_of(const page *p, const view *v, const camera *cam, const trail *path) {
    const bool only_aside = page_asks(p) == NUMBER_DY;
    for (int32_t step = 1, count = 0; step <= path->run.steps; step++) {
        if (only_aside && !trail_steps_aside(path, step))
            continue;
        const point middle = point_lerp(camera_centre(cam, path->run.tiles[step - 1]),
                                        camera_centre(cam, path->run.tiles[step]), 0.5);
        const label number = {phrase_int(++count), text_bold(TYPE_TITLE, v->theme->text), false, 0};
        label_draw(v, &number, label_box(v, &number, middle));
    }
}

static void draw_trail_board(const page *p, const view *v, const camera *cam) {
    const bool alone = p->trail_count == 1;
    const trail *const end = p->trails + p->trail_count;
    draw_ground(v, cam);
    for (int wrong_ones = 1; wrong_ones >= 0; wrong_ones--)
        for (const trail *path = p->trails; path < end; path++)
            draw_tiles_of(v, cam, path, wrong_ones);
    draw_wrong_tile(v, cam);
    for (const trail *path = p->trails; path < end && view_shows(v, LAYER_LINE); path++)
        draw_line_of(v, cam, path, alone);
    if (view_shows(v, LAYER_DELTAS))
        draw_deltas_beside(v, cam, (point){animal_overhang(cam->tile), animal_overhang(cam->tile)});
    if (!alone)
        draw_fox_on(v, cam, camera_centre(cam, v->rules->start), (point){1, 0}, size_on(cam),
                    NO_METHOD);
    for (const trail *path = p->trails; path < end; path++) {
        draw_fox_of(p, v, cam, path);
        draw_hare_of(v, cam, path, alone);
    }
    draw_tile_cursor(v, cam);
    if (p->script.own_path && p->given.has_wrong_number)
        draw_count_of(p, v, cam, p->trails);
}

enum { LABEL_GAP = 8, CANDIDATE_DASH = 6, MAX_DOTS = 64 };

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
    area.x = fmax(camera_board(cam).x + cam->gap, area.x + side * (area.w / 2 + LABEL_GAP));
    label_draw(v, &name, area);
}

static void draw_gauges(const page *p, const view *v, const camera *cam, const choice *faced) {
    const tc_reason *reason = &faced->reason;
    const fraction tested = error_as(FORM_D, reason, reason->tested);
    const bool asks_after = p->script.ask[0] == NUMBER_AFTER;
    if (p->script.moved) {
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
    const bool is_dy1 = page_asks(p) == NUMBER_DY1;
    const bool from_diagonal =
        is_dy1 || (page_asks(p) == NUMBER_AFTER && faced->reason.diagonal &&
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
                                tc_tile tiles[MAX_DOTS]) {
    const int32_t count =
        (int32_t)fmin(MAX_DOTS, (double)tc_line(from, to, (tc_tie)v->rules->tie, tiles, MAX_DOTS));
    const tc_tile fox =
        tc_chase_path(v->sim->chase)[(int32_t)fmin(v->sim->steps, step_at(v->playhead))];
    for (int32_t i = 1; i + 1 < count; i++)
        if (!tile_equals(tiles[i], fox))
            mark_rival(v, camera_centre(cam, tiles[i]), cam->tile, v->theme->text);
    return count - 1;
}

static void draw_way_back(const page *p, const view *v, const camera *cam) {
    tc_tile tiles[MAX_DOTS];
    const int32_t steps = draw_dotted_line(v, cam, v->rules->end, v->rules->start, tiles);
    if (page_is_moving(p))
        draw_fox_on(v, cam, fox_along(cam, tiles, steps, v->playhead), (point){-1, 0}, WAY_BACK_FOX,
                    NO_METHOD);
}

static void draw_straight_chase(const view *v, const camera *cam) {
    tc_tile tiles[MAX_DOTS];
    mark_true_line(v, camera_centre(cam, v->rules->start), camera_centre(cam, v->rules->end),
                   cam->tile);
    draw_dotted_line(v, cam, v->rules->start, v->rules->end, tiles);
}

static bool has_overlay(const page *p, sketch_kind kind) {
    return p->script.overlay == kind ||
           (p->script.then_overlay == kind && p->given.option != UNANSWERED);
}

static void draw_decision(const page *p, const view *v, const camera *cam) {
    choice faced;
    if (page_is_moving(p) || !choice_at(v, p->step, &faced))
        return;
    if (p->script.kind == KIND_PICK && !p->solved && !view_shows(v, LAYER_CANDIDATES))
        draw_bare_candidates(v, cam, &faced);
    if (has_overlay(p, SKETCH_GAUGE))
        draw_gauges(p, v, cam, &faced);
    if (p->given.has_wrong_number && page_form(p) == FORM_D)
        draw_wrong_length(p, v, cam, &faced);
}

void draw_page_board(const page *p, const view *v, const camera *cam) {
    if (p->trail_count)
        draw_trail_board(p, v, cam);
    else
        draw_board(v, cam);
    draw_decision(p, v, cam);
    if (has_overlay(p, SKETCH_WAY_BACK))
        draw_way_back(p, v, cam);
    if (has_overlay(p, SKETCH_STRAIGHT))
        draw_straight_chase(v, cam);
}
