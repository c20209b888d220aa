#include "view/note_placement.h"

#include "view/note_obstacles.h"
#include "view/note_text.h"

#include <stdlib.h>

enum { FRAME_INSET = 4, BOARD_INSET = 5, LABEL_GAP = 14, SHAPE_GAP = 8, OFF_BOARD_COST = 45 };
enum { FORK_COST = 30 /* of a right angle */ };
/* The texts share a fixed effort, so that a thousand take about a frame. It is counted in
 * obstacles that a ring of places is tried against, and a ring takes some besides. */
enum { TOTAL_EFFORT = 100000, RING_EFFORT = 16, SIDES = 4 /* the first directions */ };

/* A label's dot is this far into its tile, which leaves the middle to be seen. */
static const double DOT_INSET_PART = 0.25;
static const double DEEPEST_DOT = 9;
static const double DISTANCES[] = {0, 10, 22, 36, 54, 76, 104, 140, 190, 260, 350, 470};

/* How wide a text is set, and what it costs to set it so. */
static const struct { double ems, cost; } WRAPPINGS[] = {{16, 0}, {10, 40}, {28, 60}, {6, 80}};

/* Around a box, with 1 for clear of that side. */
static const struct {
    point side;
    double cost;
} DIRECTIONS[] = {
    {{0, -1}, 0},    {{1, 0}, 1},      {{-1, 0}, 2},   {{0, 1}, 3},
    {{1, -1}, 4},    {{-1, -1}, 5},    {{1, 1}, 6},    {{-1, 1}, 7},
    {{0.5, -1}, 8},  {{-0.5, -1}, 8},  {{0.5, 1}, 9},  {{-0.5, 1}, 9},
    {{1, -0.5}, 10}, {{-1, -0.5}, 10}, {{1, 0.5}, 11}, {{-1, 0.5}, 11},
};

typedef struct {
    const view *v;
    box frame, board; /* a text must stay in the first, and would rather stay in the second */
    obstacles taken;
    int effort; /* for each text */
} placer;

/* The search for one text. */
typedef struct {
    step_range steps;
    box subject; /* the text goes around this */
    box target;  /* and its leader ends on this */
    double gap;
    note_place best;
    int effort; /* that is left */
} search;

static bool lies_within(box inner, box outer) {
    return inner.x >= outer.x - 1 && inner.y >= outer.y - 1 &&
           inner.x + inner.w <= outer.x + outer.w + 1 && inner.y + inner.h <= outer.y + outer.h + 1;
}

/* An arrow's text is at its tail, and the leader should run on into the shaft. */
static double cost_of_fork(const note_shape *shape, segment leader) {
    const segment shaft = shape->line;
    const double lengths = segment_length(leader) * segment_length(shaft);
    if (!shape->is_line || lengths == 0)
        return 0;
    const double along = (leader.to.x - leader.from.x) * (shaft.to.x - shaft.from.x) +
                         (leader.to.y - leader.from.y) * (shaft.to.y - shaft.from.y);
    return FORK_COST * (1 - along / lengths);
}

static void try_box(const placer *p, search *s, box text, double cost) {
    text = (box){round(text.x), round(text.y), text.w, text.h};
    cost += lies_within(text, p->board) ? 0 : OFF_BOARD_COST;
    if (cost >= s->best.cost)
        return;
    const double covering = cost_of_text(&p->taken, text, s->best.cost - cost);
    cost += covering;
    if (cost >= s->best.cost)
        return;
    const segment leader = leader_between(text, s->target);
    cost += segment_length(leader) + cost_of_fork(&s->best.shape, leader);
    cost += cost_of_leader(&p->taken, leader, s->best.cost - cost);
    if (cost < s->best.cost) {
        s->best = (note_place){s->best.shape, text, leader, cost, covering >= COLLISION_COST};
    }
}

static void try_around(placer *p, search *s, point size, double distance, double cost) {
    const point centre = box_centre(s->subject);
    const point reach = {(s->subject.w + size.x) / 2 + distance,
                         (s->subject.h + size.y) / 2 + distance};
    const box ring = box_around(centre, 2 * reach.x + size.x, 2 * reach.y + size.y);
    const bool sees_all = obstacles_select(&p->taken, box_inset(ring, -FRAME_INSET, -FRAME_INSET),
                                           s->steps, s->effort);
    s->effort -= RING_EFFORT + p->taken.near_count;
    /* In such a crowd no place is known to be free, and any will do. */
    const int directions = sees_all ? COUNT(DIRECTIONS) : box_empty(s->best.text) ? SIDES : 0;
    for (int i = 0; i < directions; i++) {
        const point side = DIRECTIONS[i].side;
        const box text = box_around(
            (point){centre.x + side.x * reach.x, centre.y + side.y * reach.y}, size.x, size.y);
        try_box(p, s, box_moved_into(text, p->frame), cost + DIRECTIONS[i].cost);
        if (!lies_within(text, p->board) && size.x <= p->board.w && size.y <= p->board.h)
            try_box(p, s, box_moved_into(text, p->board), cost + DIRECTIONS[i].cost);
    }
}

static search search_for(const placer *p, const note *one, note_shape shape, step_range steps) {
    search made = {steps,    shape.area, shape.area, SHAPE_GAP, {.shape = shape, .cost = INFINITY},
                   p->effort};
    if (shape.is_line) {
        made.subject = made.target = box_around(shape.line.from, 0, 0);
        made.gap += shape.reach;
    } else if (one->kind == NOTE_LABEL) {
        made.gap = LABEL_GAP;
        const double inset = fmin(DEEPEST_DOT, fmin(shape.area.w, shape.area.h) * DOT_INSET_PART);
        made.target = box_inset(shape.area, inset, inset);
    }
    return made;
}

static bool may_improve(const search *s, double least_cost) {
    return s->effort > 0 && s->gap + least_cost < s->best.cost;
}

static note_place place_text(placer *p, const note *one, note_shape shape, step_range steps) {
    search s = search_for(p, one, shape, steps);
    point usual = {0, 0};
    for (int i = 0; i < COUNT(WRAPPINGS) && may_improve(&s, WRAPPINGS[i].cost); i++) {
        const point size = note_text_size(p->v, one->text, WRAPPINGS[i].ems, p->frame);
        if (size.x == usual.x)
            continue;
        usual = i == 0 ? size : usual;
        for (int j = 0; j < COUNT(DISTANCES) && may_improve(&s, WRAPPINGS[i].cost + DISTANCES[j]);
             j++)
            try_around(p, &s, size, s.gap + DISTANCES[j], WRAPPINGS[i].cost);
    }
    if (s.best.text.h >= floor(p->frame.h)) { /* its type has had to shrink */
        s.best.collides = true;
        s.best.cost += COLLISION_COST;
    }
    add_note_text(&p->taken, s.best.text, s.best.leader, steps);
    return s.best;
}

static const note *note_or_added(const view *v, int index, const note *added) {
    return index < notes_count(v->figure->notes) ? notes_at(v->figure->notes, index) : added;
}

static step_range steps_of(const view *v, const note *one) {
    return step_range_within(one->shown_at, v->sim->steps);
}

/* In the window a board may not fill its viewport, and then the legend moves up beneath it. */
static box text_bounds(const camera *cam) {
    const box board = camera_board(cam);
    box bounds = cam->frame;
    cut_bottom(&bounds, cam->viewport.y + cam->viewport.h - (board.y + board.h));
    return box_inset(bounds, FRAME_INSET, FRAME_INSET);
}

/* The window shows more than a figure's area, but a note inside that keeps its text there too. */
static box tiles_for_text(const view *v, const camera *cam, box shape) {
    const tile_area area = v->figure->area;
    const box low = camera_tile(cam, area.low);
    const box high = camera_tile(cam, area.high);
    const box framed = {low.x, low.y, high.x + cam->tile - low.x, high.y + cam->tile - low.y};
    const bool is_framed = area_is_given(area) && box_has(framed, box_centre(shape));
    return box_inset(is_framed ? box_overlap(framed, camera_board(cam)) : camera_board(cam),
                     BOARD_INSET, BOARD_INSET);
}

static void place_texts(const view *v, const camera *cam, const note *added, note_place *places,
                        int wanted) {
    placer p = {v, text_bounds(cam), .taken = obstacles_of_board(v, cam)};
    int texts = 0;
    for (int i = 0; i < notes_count(v->figure->notes) + (added != NULL); i++) {
        const note *one = note_or_added(v, i, added);
        if (box_empty(places[i].shape.area))
            continue;
        add_note_shape(&p.taken, one, places[i].shape, steps_of(v, one));
        texts += *one->text != '\0';
    }
    p.effort = texts > 0 ? TOTAL_EFFORT / texts : 0;
    for (int i = 0; i < wanted; i++) {
        const note *one = note_or_added(v, i, added);
        p.board = tiles_for_text(v, cam, places[i].shape.area);
        if (*one->text && !box_empty(places[i].shape.area))
            places[i] = place_text(&p, one, places[i].shape, steps_of(v, one));
    }
    obstacles_free(&p.taken, v->list);
}

note_place *notes_place(const view *v, const camera *cam, const note *added, int wanted) {
    const int count = notes_count(v->figure->notes) + (added != NULL);
    note_place *places = calloc((size_t)count + 1, sizeof *places);
    v->list->data.failed |= !places;
    for (int i = 0; places && i < count; i++)
        places[i].shape = note_shape_of(v, cam, note_or_added(v, i, added));
    if (places && wanted > 0)
        place_texts(v, cam, added, places, wanted);
    return places;
}
