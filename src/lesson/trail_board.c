#include "lesson/trail_board.h"

#include "draw/outline.h"
#include "lesson/ask_number.h"
#include "view/animals.h"
#include "view/board.h"
#include "view/deltas.h"
#include "view/label.h"
#include "view/marks.h"

#include <string.h>

enum { CROSS_UNITS = 100, CROSS_STROKE = 7, MISSED_DASH = 5 };

static const double ANIMAL_REACH = 1.1; /* tiles */

static const double SMALL_FOX = 0.5;              /* of its usual size */
static const point SMALL_FOX_AT = {-0.25, -0.25}; /* tiles from the centre, where a gauge stands */
static const double CAUGHT_SIZE = 0.62;           /* so that both animals fit on one tile */
static const double CAUGHT_APART = 0.2;

point fox_along(const camera *cam, const tc_tile *tiles, int32_t steps, int64_t playhead) {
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

static int32_t steps_shown(const view *v, const trail *path) {
    return (int32_t)fmin(path->run.steps, round((double)v->playhead / STEP_TICKS));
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
    for (int32_t step = 0; step <= steps_shown(v, path); step++)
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
    const bool makes_way = !caught && page_says(p->id, "overlay", "gauge");
    at.x += cam->tile * (makes_way ? SMALL_FOX_AT.x : caught ? -CAUGHT_APART : 0);
    at.y += cam->tile * (makes_way ? SMALL_FOX_AT.y : 0);
    draw_fox_on(v, cam, at, heading,
                (makes_way ? SMALL_FOX
                 : caught  ? CAUGHT_SIZE
                           : 1) *
                    size_on(cam),
                NO_METHOD);
}

/* After a wrong count, the steps that were to be counted get their numbers. */
static void draw_count_of(const page *p, const view *v, const camera *cam, const trail *path) {
    const bool only_aside = strcmp(number_asked(p).text, "dy") == 0;
    for (int32_t step = 1, count = 0; step <= path->run.steps; step++) {
        if (only_aside && !trail_steps_aside(path, step))
            continue;
        const point middle = point_lerp(camera_centre(cam, path->run.tiles[step - 1]),
                                        camera_centre(cam, path->run.tiles[step]), 0.5);
        const label number = {phrase_int(++count), text_bold(TYPE_TITLE, v->theme->text), false};
        label_draw(v, &number, label_box(v, &number, middle));
    }
}

void draw_trail_board(const page *p, const view *v, const camera *cam) {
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
    if (page_has(p->id, "path") && p->given.has_wrong_number)
        draw_count_of(p, v, cam, p->trails);
}
