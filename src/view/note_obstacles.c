#include "view/note_obstacles.h"

#include "scene/methods.h"
#include "view/animals.h"
#include "view/candidates.h"
#include "view/choice.h"
#include "view/coords.h"
#include "view/deltas.h"

enum {
    CLEARANCE = 4,
    LEAST_CELL = 6,
    MOST_CELLS_A_SIDE = 512,
    LEADER_SAMPLES = 4,
    MOST_STEPS_SAMPLED = 32
};
enum { VALUE_PADDING_X = 6, VALUE_PADDING_Y = 3 };

static const double PATH_COST = 5; /* for each square unit hidden, as is the next */
static const double WALL_COST = 0.04;
static const double PATH_CROSSING = 8; /* for each sample of a leader that lies on it */

typedef struct {
    double covering; /* by a text at all */
    double per_area; /* and for each square unit of it */
    double crossing; /* by a leader */
} penalty;

static const penalty TEXT = {2 * COLLISION_COST, 10, 300};
static const penalty SUBJECT = {COLLISION_COST, 5, 60}; /* an animal, or a note's own tile */
static const penalty STROKE = {COLLISION_COST, 0, 50};
static const penalty PASSING = {150, 0.05, 0};        /* there at a step other than the picture's */
static const penalty SCALE = {COLLISION_COST, 1, 25}; /* the coordinates */
static const penalty MARKED = {40, 0.02, 0};

typedef struct {
    box area;
    step_range steps;
    const penalty *cost;
    bool is_line;
    segment line;
    double reach;
} obstacle;

static void add_box(note_obstacles *to, box area, step_range steps, const penalty *cost) {
    const obstacle made = {.area = area, .steps = steps, .cost = cost};
    buffer_add(&to->all, &made, sizeof made);
}

static void add_line(note_obstacles *to, segment line, double reach, step_range steps,
                     const penalty *cost) {
    const obstacle made = {
        box_inset(segment_bounds(line), -reach, -reach), steps, cost, true, line, reach};
    buffer_add(&to->all, &made, sizeof made);
}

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

static void add_gutters(note_obstacles *to, const view *v, const camera *cam) {
    const box board = camera_board(cam);
    const step_range always = {0, v->sim->steps};
    if (view_shows(v, LAYER_COORDS)) {
        const double width = row_coords_width(v);
        add_box(to, (box){board.x, board.y - COORD_HEIGHT, board.w, COORD_HEIGHT}, always, &SCALE);
        add_box(to, (box){board.x - width, board.y, width, board.h}, always, &SCALE);
    }
    if (view_shows(v, LAYER_DELTAS)) {
        const double gap = fmax(COORD_HEIGHT, candidates_margin(cam->tile));
        const point space = deltas_space(v, cam->tile);
        add_box(to, (box){board.x, board.y - gap - space.y, board.w, gap + space.y}, always, &TEXT);
        add_box(to, (box){board.x + board.w, board.y, gap + space.x, board.h}, always, &TEXT);
    }
}

/* The candidates place their own labels, so they are drawn aside to see where. */
static void add_candidates(note_obstacles *to, view at, const camera *cam, step_range steps,
                           const penalty *cost) {
    draw_list aside = {0};
    draw_begin(&aside, at.list->metrics, at.list->width, at.list->height, at.list->scale);
    at.list = &aside;
    draw_candidate_distances(&at, cam);
    for (size_t i = 0; i < draw_count(&aside); i++)
        if (draw_at(&aside, i)->kind == DRAW_TEXT)
            add_box(to, box_inset(draw_at(&aside, i)->area, -VALUE_PADDING_X, -VALUE_PADDING_Y),
                    steps, cost);
    choice made;
    if (choice_drawn(&at, &made)) {
        add_box(to, camera_tile(cam, made.straight), steps, cost);
        add_box(to, camera_tile(cam, made.diagonal), steps, cost);
    }
    to->all.failed |= draw_failed(&aside);
    draw_free(&aside);
}

/* What is drawn at one step stays while the next is being taken. */
static void add_step(note_obstacles *to, const view *v, const camera *cam, int32_t step,
                     bool is_pictured) {
    const step_range steps = {step, step + 1};
    view at = *v;
    at.playhead = playhead_at(step);
    at.lit = QUANTITY_NONE;
    box animals[MOST_ANIMALS];
    for (int i = is_pictured ? animal_boxes(&at, cam, at.playhead, animals) : 0; i-- > 0;)
        add_box(to, animals[i], steps, &SUBJECT);
    if (view_shows(v, LAYER_CANDIDATES))
        add_candidates(to, at, cam, steps, is_pictured ? &TEXT : &PASSING);
    const tc_reason reason = line_shown(&at);
    if (view_shows(v, LAYER_LINE) && abilities_of(v->rules->method)->follows_line &&
        (is_pictured || !simulation_plans_once(v->sim)))
        add_line(to, (segment){camera_centre(cam, reason.from), camera_centre(cam, reason.to)}, 0,
                 steps, is_pictured ? &PASSING : &MARKED);
}

static bool holds(const int32_t *steps, int count, int32_t step) {
    while (count > 0 && steps[count - 1] != step)
        count--;
    return count > 0;
}

/* The steps that the scene names count most: the picture's own, and those at which texts appear. */
static void add_steps(note_obstacles *to, const view *v, const camera *cam) {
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

note_obstacles obstacles_create(const view *v, const camera *cam) {
    note_obstacles made = {.path = path_sums(v, cam),
                           .walls = wall_sums(v, cam),
                           .path_clearance =
                               fmax(CLEARANCE, animal_overhang(cam->tile) - CLEARANCE)};
    add_gutters(&made, v, cam);
    add_steps(&made, v, cam);
    return made;
}

void obstacles_free(note_obstacles *freed, draw_list *list) {
    list->data.failed |= freed->all.failed || freed->near.failed;
    cell_sums_free(&freed->path);
    cell_sums_free(&freed->walls);
    buffer_free(&freed->all);
    buffer_free(&freed->near);
}

/* A text may lie inside a large mark, but not across its outline. */
static void add_mark(note_obstacles *to, box area, step_range steps) {
    add_box(to, area, steps, &MARKED);
    add_box(to, (box){area.x, area.y, area.w, 1}, steps, &STROKE);
    add_box(to, (box){area.x, area.y + area.h - 1, area.w, 1}, steps, &STROKE);
    add_box(to, (box){area.x, area.y, 1, area.h}, steps, &STROKE);
    add_box(to, (box){area.x + area.w - 1, area.y, 1, area.h}, steps, &STROKE);
}

void obstacles_add_shape(note_obstacles *to, const note *one, note_shape shape, step_range steps) {
    if (shape.is_line)
        add_line(to, shape.line, one->kind == NOTE_RAY ? 2 * shape.reach : shape.reach, steps,
                 &STROKE);
    else if (one->kind == NOTE_MARK)
        add_mark(to, shape.area, steps);
    else
        add_box(to, shape.area, steps, &SUBJECT);
}

void obstacles_add_text(note_obstacles *to, box text, segment leader, step_range steps) {
    add_box(to, text, steps, &TEXT);
    add_line(to, leader, 0, steps, &STROKE);
}

static const obstacle *first_of(const buffer *list) {
    return (const void *)list->bytes;
}

static size_t count_of(const buffer *list) {
    return list->size / sizeof(obstacle);
}

/* The latest first: they are texts, which cost most, so that a bad place is soon given up. */
void obstacles_select(note_obstacles *from, box region, step_range steps) {
    const obstacle *all = first_of(&from->all);
    region = box_inset(region, -CLEARANCE, -CLEARANCE);
    buffer_clear(&from->near);
    for (size_t i = count_of(&from->all); i-- > 0;)
        if (boxes_meet(all[i].area, region) && all[i].steps.first <= steps.last &&
            steps.first <= all[i].steps.last)
            buffer_add(&from->near, &all[i], sizeof all[i]);
}

static double cost_of_covering(const obstacle *under, box text) {
    if (under->is_line)
        return segment_meets(under->line, box_inset(text, -under->reach, -under->reach))
                   ? under->cost->covering
                   : 0;
    const box hidden = box_overlap(text, under->area);
    return under->cost->covering + under->cost->per_area * hidden.w * hidden.h;
}

/* Being beside the path, where only an animal's ear may pass, is not as bad as being on it. */
static double cost_on_tiles(const note_obstacles *among, box text) {
    const double margin = among->path_clearance;
    const double beside = cell_sums_within(&among->path, box_inset(text, -margin, -margin));
    const double on = beside > 0 ? cell_sums_within(&among->path, text) : 0;
    return (beside > 0 ? COLLISION_COST : 0) + (on > 0 ? COLLISION_COST : 0) + PATH_COST * beside +
           WALL_COST * cell_sums_within(&among->walls, text);
}

double cost_of_text(const note_obstacles *among, box text, double enough) {
    const obstacle *near = first_of(&among->near);
    const box padded = box_inset(text, -CLEARANCE, -CLEARANCE);
    double cost = cost_on_tiles(among, text);
    for (size_t i = 0; i < count_of(&among->near) && cost < enough; i++)
        if (boxes_meet(near[i].area, padded))
            cost += cost_of_covering(&near[i], padded);
    return cost;
}

double cost_of_leader(const note_obstacles *among, segment leader, double enough) {
    const obstacle *near = first_of(&among->near);
    const box bounds = segment_bounds(leader);
    double cost = 0;
    for (int i = 0; i < LEADER_SAMPLES; i++) {
        const point at = point_lerp(leader.from, leader.to, (double)i / LEADER_SAMPLES);
        cost += PATH_CROSSING * cell_sums_within(&among->path, box_around(at, 1, 1));
    }
    for (size_t i = 0; i < count_of(&among->near) && cost < enough; i++)
        if (boxes_meet(near[i].area, bounds) &&
            (near[i].is_line ? segments_cross(near[i].line, leader)
                             : segment_meets(leader, near[i].area) &&
                                   !box_has(box_inset(near[i].area, -1, -1), leader.to)))
            cost += near[i].cost->crossing;
    return cost;
}
