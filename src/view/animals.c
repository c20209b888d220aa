#include "view/animals.h"

#include "simulation/forms.h"
#include "view/marks.h"
#include "view/sprites.h"

static const double TILT = 0.55;      /* of the heading: a fox on its nose would not read */
static const double LEAP_HEIGHT = 30; /* sprite units, as are the next two */
static const double FOX_LANDS_SHORT = 33;
static const double HARE_THROWN = 44;
static const double HARE_TIPPED = 0.25; /* radians */
static const double HARE_SIZE = 0.92;   /* of the fox */
static const double IMPACT = 0.6;       /* the part of the last step after which the hare is hit */
static const double RUN_UP = 3;         /* a full run comes within a third of a step */

static const char SPARKS[] = "M20 -50 L19 -60 M34 -52 L38 -62 M5 -56 L0 -64";
enum { SPARK_WIDTH = 5, LEAST_RING = 7 };
static const double RING_PART = 0.4; /* of a tile */

moment moment_of(const tc_chase *chase, const camera *cam, int64_t playhead) {
    const int32_t steps = tc_chase_result(chase)->steps;
    const int64_t time = playhead < playhead_at(steps) ? playhead : playhead_at(steps);
    const int32_t step = step_at(time);
    const int32_t before = step > 0 ? step - 1 : 0;
    const double part = 1 - (double)(playhead_at(step) - time) / STEP_TICKS;
    const tc_tile *path = tc_chase_path(chase);
    return (moment){
        step, part,
        point_lerp(camera_centre(cam, path[before]), camera_centre(cam, path[step]), part),
        point_lerp(camera_centre(cam, tc_chase_prey(chase, before)),
                   camera_centre(cam, tc_chase_prey(chase, step)), part)};
}

static point offset(tc_tile from, tc_tile to) {
    return (point){to.col - from.col, to.row - from.row};
}

/* Along the line where there is one: facing each step would make the fox twitch. */
static point fox_heading(const tc_chase *chase, int32_t step) {
    const tc_tile *path = tc_chase_path(chase);
    /* Before it sets off, it faces its first step, if there is one. */
    step = step > 0 ? step : tc_chase_result(chase)->steps > 0;
    const tc_reason reason = tc_chase_reason(chase, step);
    if (error_was_tested(&reason))
        return offset(reason.from, reason.to);
    if (step > 0 && !tile_equals(path[step - 1], path[step]))
        return offset(path[step - 1], path[step]);
    return offset(path[step], tc_chase_prey(chase, step));
}

static double tilt_of(point heading) {
    return TILT * atan2(heading.y, fabs(heading.x));
}

static pose facing(point at, double size, bool left) {
    return pose_scaled(pose_at(at, size / SPRITE_UNITS), left ? -1 : 1, 1);
}

/* 0 until the last step of a chase that ends in a catch, then rising to 1. */
static double pounce_of(const tc_chase *chase, moment now) {
    const tc_result *result = tc_chase_result(chase);
    return result->outcome == TC_CAUGHT && now.step == result->steps ? now.part : 0;
}

static void place_hare(const view *v, moment now, double size, bool fox_faces_left) {
    const double hit = clamp((pounce_of(v->sim->chase, now) - IMPACT) / (1 - IMPACT), 0, 1);
    const tc_chase *chase = v->sim->chase;
    const int32_t pace = v->rules->prey_pace;
    const point hop = offset(tc_chase_prey(chase, now.step - 1), tc_chase_prey(chase, now.step));
    const point run = offset(tc_chase_prey(chase, now.step - pace), tc_chase_prey(chase, now.step));
    /* It watches the fox, unless it is running. */
    const bool left = run.x != 0 && hit == 0 ? run.x < 0 : !fox_faces_left;
    const pose thrown = pose_moved(facing(now.prey, size, !left), hit * HARE_THROWN, 0);
    const pose at = pose_scaled(pose_turned(thrown, hit * HARE_TIPPED), -HARE_SIZE, HARE_SIZE);
    draw_hare(v->list, v->theme, at, (gait){PI * now.part, hop.x != 0 || hop.y != 0, 0, hit > 0});
    if (hit > 0)
        draw_outline(v->list, pose_scaled(facing(now.prey, size, fox_faces_left), hit, hit), SPARKS,
                     (paint){.stroke = v->theme->line, .width = SPARK_WIDTH});
}

static bool fox_moves(const tc_chase *chase, int32_t step) {
    return step > 0 && step <= tc_chase_result(chase)->steps &&
           !tile_equals(tc_chase_path(chase)[step - 1], tc_chase_path(chase)[step]);
}

/* It gathers speed after standing, and pulls up before a wait. */
static double effort_of(const tc_chase *chase, moment now) {
    if (!fox_moves(chase, now.step))
        return 0;
    const double starting = fox_moves(chase, now.step - 1) ? 1 : RUN_UP * now.part;
    const double stopping = fox_moves(chase, now.step + 1) ? 1 : RUN_UP * (1 - now.part);
    return fmin(1, fmin(starting, stopping));
}

static void place_fox(const view *v, moment now, double size, point heading) {
    const tc_chase *chase = v->sim->chase;
    const double pounce = pounce_of(chase, now);
    const double leap = sin(PI * pounce);
    const double time = now.step - 1 + now.part;
    const double tilt = lerp(tilt_of(fox_heading(chase, now.step - 1)), tilt_of(heading), now.part);
    const pose ground = facing(now.predator, size, heading.x < 0);
    const pose at = pose_turned(pose_moved(ground, -pounce * FOX_LANDS_SHORT, -leap * LEAP_HEIGHT),
                                tilt * (1 - pounce));
    const double effort = effort_of(chase, now) * (1 - pounce);
    draw_fox(v->list, v->theme, at, (gait){PI * time, effort, leap, pounce >= 1});
}

/* The second predator is a ring, and its own copy of the prey a diamond. */
static void place_rival(const view *v, const camera *cam, box shown) {
    const moment now = moment_of(v->sim->rival, cam, v->playhead);
    const double radius = fmax(cam->tile * RING_PART, LEAST_RING);
    const point own_prey = moment_of(v->sim->chase, cam, v->playhead).prey;
    if (box_has(shown, now.prey) && (now.prey.x != own_prey.x || now.prey.y != own_prey.y))
        mark_rival_prey(v, now.prey, 2 * radius);
    if (box_has(shown, now.predator))
        draw_circle(v->list, now.predator, radius,
                    (paint){.stroke = v->theme->rival, .width = clamp(radius / 4, 2, 5)});
}

void draw_animals(const view *v, const camera *cam) {
    const moment now = moment_of(v->sim->chase, cam, v->playhead);
    const point heading = fox_heading(v->sim->chase, now.step);
    const double size = animal_size(cam->tile);
    const box shown = box_inset(cam->viewport, -cam->tile / 2, -cam->tile / 2);
    if (v->sim->rival)
        place_rival(v, cam, shown);
    if (box_has(shown, now.predator))
        place_fox(v, now, size, heading);
    if (box_has(shown, now.prey))
        place_hare(v, now, size, heading.x < 0);
}
