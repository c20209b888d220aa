#include "view/note_obstacles.h"

#include "scene/methods.h"
#include "view/animals.h"
#include "view/candidates.h"
#include "view/choice.h"
#include "view/coords.h"
#include "view/deltas.h"
#include "view/pack_trails.h"

enum { LEAST_CELL = 6, MOST_CELLS_A_SIDE = 512, MOST_STEPS_SAMPLED = 32 };
enum { TEXT_MARGIN_X = 4, TEXT_MARGIN_Y = 2 };

static const penalty TEXT = {2 * COLLISION_COST, 10, 300};
static const penalty SUBJECT = {COLLISION_COST, 5, 60}; /* an animal, a coordinate, a note's tile */
static const penalty PASSING_ANIMAL = {COLLISION_COST, 5, 0};
static const penalty STROKE = {COLLISION_COST, 0, 50};
static const penalty PASSING = {150, 0.05, 0};  /* there at a step that the scene does not name */
static const penalty UNLIKELY = {10, 0.002, 0}; /* the same, where the scene chooses a step */
static const penalty FAINT = {40, 0.02, 0};

static cells cells_in_view(const view *v, const camera *cam) {
    const box board = camera_board(cam);
    const double side = fmax(LEAST_CELL, fmax(board.w, board.h) / MOST_CELLS_A_SIDE);
    return cells_create(v->list, cam, camera_range(cam), side * v->list->scale);
}

static cell_sums sum_and_free(const view *v, const camera *cam, cells grid) {
    const cell_sums sums = cell_sums_of(v->list, cam, &grid);
    cells_free(&grid);
    return sums;
}

/* Every tile on which an animal ever stands. */
static cell_sums path_sums(const view *v, const camera *cam) {
    const tc_chase *const chases[] = {v->sim->chase, v->sim->rival};
    cells grid = cells_in_view(v, cam);
    for (int i = 0; i < COUNT(chases) && chases[i]; i++) {
        const int32_t steps = tc_chase_result(chases[i])->steps;
        cells_trace(&grid, tc_chase_path(chases[i]), steps + 1);
        mark_pack_tiles(&grid, chases[i]);
        for (int32_t step = v->rules->prey == TC_PREY_STILL ? 0 : steps; step >= 0;
             step -= v->rules->prey_pace)
            cells_mark(&grid, tc_chase_prey(chases[i], step));
    }
    cells_mark(&grid, v->rules->end);
    return sum_and_free(v, cam, grid);
}

/* Where tiles are tiny, a text hides no wall that could be made out. */
static cell_sums wall_sums(const view *v, const camera *cam) {
    if (!v->sim->walled || cam->tile < LEAST_CELL)
        return (cell_sums){0};
    cells grid = cells_in_view(v, cam);
    for (int i = 0; grid.values && i < grid.cols * grid.rows; i++)
        grid.values[i] = tc_grid_wall(v->rules->grid, cells_tile(&grid, i));
    return sum_and_free(v, cam, grid);
}

/* Other layers place their own texts, so they are drawn aside to see where. Dashed lines are only
 * guides. */
static void add_layer(obstacles *to, view at, const camera *cam,
                      void (*draw)(const view *, const camera *), step_range steps,
                      const penalty *cost) {
    draw_list aside = {0};
    draw_begin(&aside, at.list->metrics, 0, 0, at.list->scale);
    draw_clip(&aside, cam->frame);
    at.list = &aside;
    draw(&at, cam);
    for (size_t i = 0; i < draw_count(&aside); i++) {
        const draw_command *drawn = draw_at(&aside, i);
        if (drawn->kind == DRAW_TEXT)
            obstacles_add_box(to, box_inset(drawn->area, -TEXT_MARGIN_X, -TEXT_MARGIN_Y), steps,
                              cost);
        else if (drawn->kind == DRAW_PATH && drawn->paint.dash == 0 && cost == &TEXT)
            obstacles_add_box(to, drawn->area, steps, &STROKE);
    }
    to->groups.failed |= draw_failed(&aside);
    draw_free(&aside);
}

static void add_candidates(obstacles *to, const view *at, const camera *cam, step_range steps,
                           bool is_named) {
    choice made;
    if (!choice_drawn(at, &made))
        return;
    const penalty *unnamed = at->figure->step == AUTOMATIC ? &PASSING : &UNLIKELY;
    add_layer(to, *at, cam, draw_candidate_distances, steps, is_named ? &TEXT : unnamed);
    obstacles_add_box(to, camera_tile(cam, made.straight), steps, is_named ? &SUBJECT : unnamed);
    obstacles_add_box(to, camera_tile(cam, made.diagonal), steps, is_named ? &SUBJECT : unnamed);
}

/* The true line, and the dimensions that measure it. */
static void add_true_line(obstacles *to, const view *at, const camera *cam, step_range steps,
                          bool is_named) {
    const segment line = true_line_shown(at, cam);
    if (view_shows(at, LAYER_LINE) && abilities_of(at->rules->method)->follows_line)
        obstacles_add_line(to, line, 0, steps, is_named ? &PASSING : &FAINT);
    if (view_shows(at, LAYER_DELTAS))
        add_layer(to, *at, cam, draw_deltas, steps, is_named ? &TEXT : &PASSING);
}

static view view_at(const view *v, int32_t step) {
    view at = *v;
    at.playhead = playhead_at(step);
    at.search = NULL;
    at.lit = QUANTITY_NONE;
    return at;
}

/* What is drawn at one step stays while the next is being taken. */
static void add_step(obstacles *to, const view *v, const camera *cam, int32_t step, bool is_named) {
    const step_range steps = {step, step + 1};
    const view at = view_at(v, step);
    box animals[MOST_ANIMALS];
    for (int i = animal_boxes(&at, cam, at.playhead, animals); i-- > 0;)
        obstacles_add_box(to, animals[i], steps, is_named ? &SUBJECT : &PASSING_ANIMAL);
    /* At other steps a crowd counts only as a path, or there would be too many to look through. */
    const size_t pack =
        is_named || !pack_is_crowd(v->sim->chase) ? tc_chase_pack_size(v->sim->chase) : 0;
    for (size_t number = 1; number <= pack; number++)
        obstacles_add_box(to, pack_fox_box(&at, cam, number), steps,
                          is_named ? &SUBJECT : &PASSING_ANIMAL);
    if (view_shows(v, LAYER_CANDIDATES))
        add_candidates(to, &at, cam, steps, is_named);
    if (!simulation_is_simple(v->sim))
        add_true_line(to, &at, cam, steps, is_named);
}

static void add_unchanging(obstacles *to, const view *v, const camera *cam) {
    const step_range always = {0, v->sim->steps};
    const view at = view_at(v, 0);
    if (view_shows(v, LAYER_COORDS))
        add_layer(to, at, cam, draw_coords, always, &SUBJECT);
    if (simulation_is_simple(v->sim))
        add_true_line(to, &at, cam, always, true);
}

static bool holds(const int32_t *steps, int count, int32_t step) {
    while (count > 0 && steps[count - 1] != step)
        count--;
    return count > 0;
}

/* The steps that the scene names count most: the picture's own, and those at which texts appear. */
static void add_steps(obstacles *to, const view *v, const camera *cam) {
    const int32_t last = v->sim->steps;
    int32_t named[MOST_STEPS_SAMPLED] = {
        v->figure->step == AUTOMATIC ? last : simulation_step(v->sim, v->figure->step)};
    int count = 1;
    for (int i = 0; i < notes_count(v->figure->notes) && count < COUNT(named); i++) {
        const note *one = notes_at(v->figure->notes, i);
        const int32_t first = step_range_within(one->shown_at, last).first;
        if (*one->text && one->shown_at.first != AUTOMATIC && first <= last &&
            !holds(named, count, first))
            named[count++] = first;
    }
    for (int i = 0; i < count; i++)
        add_step(to, v, cam, named[i], true);
    for (int32_t step = 0; step <= last; step += last / MOST_STEPS_SAMPLED + 1)
        if (!holds(named, count, step))
            add_step(to, v, cam, step, false);
}

obstacles obstacles_of_board(const view *v, const camera *cam) {
    obstacles made = {.frame = cam->frame,
                      .steps = v->sim->steps,
                      .path = path_sums(v, cam),
                      .walls = wall_sums(v, cam),
                      .path_clearance =
                          fmax(TEXT_CLEARANCE, animal_overhang(cam->tile) - TEXT_CLEARANCE)};
    add_unchanging(&made, v, cam);
    add_steps(&made, v, cam);
    return made;
}

/* A text may lie inside a large mark, but not across its outline. */
static void add_mark(obstacles *to, box area, step_range steps) {
    obstacles_add_box(to, area, steps, &FAINT);
    obstacles_add_box(to, (box){area.x, area.y, area.w, 1}, steps, &STROKE);
    obstacles_add_box(to, (box){area.x, area.y + area.h - 1, area.w, 1}, steps, &STROKE);
    obstacles_add_box(to, (box){area.x, area.y, 1, area.h}, steps, &STROKE);
    obstacles_add_box(to, (box){area.x + area.w - 1, area.y, 1, area.h}, steps, &STROKE);
}

void add_note_shape(obstacles *to, const note *one, note_shape shape, step_range steps) {
    if (shape.is_line)
        obstacles_add_line(to, shape.line, one->kind == NOTE_RAY ? 2 * shape.reach : shape.reach,
                           steps, &STROKE);
    else if (one->kind == NOTE_MARK)
        add_mark(to, shape.area, steps);
    else
        obstacles_add_box(to, shape.area, steps, &SUBJECT);
}

void add_note_text(obstacles *to, box text, segment leader, step_range steps) {
    obstacles_add_box(to, text, steps, &TEXT);
    obstacles_add_line(to, leader, 0, steps, &STROKE);
}
