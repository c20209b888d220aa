#include "view/note_placement.h"

#include "view/note_obstacles.h"
#include "view/note_text.h"

#include <stdlib.h>

enum { FRAME_INSET = 4, BOARD_INSET = 5, LABEL_GAP = 14, SHAPE_GAP = 8, OFF_BOARD_COST = 45 };
/* After this many texts have found no free place the board is full, and the search is cut short. */
enum { MOST_COLLISIONS = 12 };

/* A label's dot is this far into its tile, which leaves the middle to be seen. */
static const double DOT_INSET_PART = 0.25;
static const double DEEPEST_DOT = 9;
static const double DISTANCES[] = {0, 10, 22, 36, 54, 76, 104, 140, 190, 260};

/* How wide a text is set, and what it costs to set it so. */
static const struct { double ems, cost; } WRAPPINGS[] = {{16, 0}, {10, 40}, {28, 60}, {6, 120}};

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
    note_obstacles obstacles;
    int collisions;
} placer;

/* The search for one text. */
typedef struct {
    step_range steps;
    box subject; /* the text goes around this */
    box target;  /* and its leader ends on this */
    double gap;
    note_place best;
    double least; /* the cost of that */
} search;

static bool lies_within(box inner, box outer) {
    return inner.x >= outer.x - 1 && inner.y >= outer.y - 1 &&
           inner.x + inner.w <= outer.x + outer.w + 1 && inner.y + inner.h <= outer.y + outer.h + 1;
}

static void try_box(const placer *p, search *s, box text, double cost) {
    text = (box){round(text.x), round(text.y), text.w, text.h};
    cost += lies_within(text, p->board) ? 0 : OFF_BOARD_COST;
    if (cost >= s->least)
        return;
    const double covering = cost_of_text(&p->obstacles, text, s->least - cost);
    cost += covering;
    if (cost >= s->least)
        return;
    const segment leader = leader_between(text, s->target);
    cost += segment_length(leader);
    cost += cost_of_leader(&p->obstacles, leader, s->least - cost);
    if (cost < s->least) {
        s->least = cost;
        s->best = (note_place){s->best.shape, text, leader, covering >= COLLISION_COST};
    }
}

static void try_around(placer *p, search *s, point size, double distance, double cost) {
    const point centre = box_centre(s->subject);
    const point reach = {(s->subject.w + size.x) / 2 + distance,
                         (s->subject.h + size.y) / 2 + distance};
    const box ring = box_around(centre, 2 * reach.x + size.x, 2 * reach.y + size.y);
    obstacles_select(&p->obstacles, box_inset(ring, -FRAME_INSET, -FRAME_INSET), s->steps);
    for (int i = 0; i < COUNT(DIRECTIONS); i++) {
        const point side = DIRECTIONS[i].side;
        const box text = box_around(
            (point){centre.x + side.x * reach.x, centre.y + side.y * reach.y}, size.x, size.y);
        try_box(p, s, box_moved_into(text, p->frame), cost + DIRECTIONS[i].cost);
        if (!lies_within(text, p->board) && size.x <= p->board.w && size.y <= p->board.h)
            try_box(p, s, box_moved_into(text, p->board), cost + DIRECTIONS[i].cost);
    }
}

static search search_for(const note *one, note_shape shape, step_range steps) {
    search made = {steps, shape.area, shape.area, SHAPE_GAP, {.shape = shape}, INFINITY};
    if (shape.is_line) {
        made.subject = box_around(box_centre(shape.area), 2 * shape.reach, 2 * shape.reach);
        made.target = box_around(box_centre(shape.area), 0, 0);
    } else if (one->kind == NOTE_LABEL) {
        made.gap = LABEL_GAP;
        const double inset = fmin(DEEPEST_DOT, fmin(shape.area.w, shape.area.h) * DOT_INSET_PART);
        made.target = box_inset(shape.area, inset, inset);
    }
    return made;
}

static note_place place_text(placer *p, const note *one, note_shape shape, step_range steps) {
    const bool is_full = p->collisions >= MOST_COLLISIONS;
    const int wrappings = is_full ? 1 : COUNT(WRAPPINGS);
    const int distances = is_full ? 1 : COUNT(DISTANCES);
    search s = search_for(one, shape, steps);
    point usual = {0, 0};
    for (int i = 0; i < wrappings && WRAPPINGS[i].cost + s.gap < s.least; i++) {
        const point size = note_text_size(p->v, one->text, WRAPPINGS[i].ems, p->frame);
        if (size.x == usual.x)
            continue;
        usual = i == 0 ? size : usual;
        for (int j = 0; j < distances && WRAPPINGS[i].cost + s.gap + DISTANCES[j] < s.least; j++)
            try_around(p, &s, size, s.gap + DISTANCES[j], WRAPPINGS[i].cost);
    }
    s.best.collides |= s.best.text.h >= floor(p->frame.h); /* its type has had to shrink */
    p->collisions += s.best.collides;
    obstacles_add_text(&p->obstacles, s.best.text, s.best.leader, steps);
    return s.best;
}

static const note *note_or_added(const view *v, int index, const note *added) {
    return index < notes_count(v->figure->notes) ? notes_at(v->figure->notes, index) : added;
}

static step_range steps_of(const view *v, const note *one) {
    return step_range_within(one->shown_at, v->sim->steps);
}

static void place_texts(const view *v, const camera *cam, const note *added, note_place *places,
                        int wanted) {
    placer p = {v, box_inset(cam->frame, FRAME_INSET, FRAME_INSET),
                box_inset(camera_board(cam), BOARD_INSET, BOARD_INSET), obstacles_create(v, cam),
                0};
    for (int i = 0; i < notes_count(v->figure->notes) + (added != NULL); i++) {
        const note *one = note_or_added(v, i, added);
        if (!box_empty(places[i].shape.area))
            obstacles_add_shape(&p.obstacles, one, places[i].shape, steps_of(v, one));
    }
    for (int i = 0; i < wanted; i++) {
        const note *one = note_or_added(v, i, added);
        if (*one->text && !box_empty(places[i].shape.area))
            places[i] = place_text(&p, one, places[i].shape, steps_of(v, one));
    }
    obstacles_free(&p.obstacles, v->list);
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

static int notes_colliding(const view *v, const camera *cam) {
    const int count = view_shows(v, LAYER_NOTES) ? notes_count(v->figure->notes) : 0;
    note_place *places = count > 0 ? notes_place(v, cam, NULL, count) : NULL;
    int colliding = 0;
    for (int i = 0; places && i < count; i++)
        colliding += places[i].collides;
    free(places);
    return colliding;
}

double notes_room_below(const view *v, const camera *cam) {
    static const double rooms[] = {16, 32, 56, 88, 128, 192};
    int fewest = notes_colliding(v, cam);
    double best = 0;
    for (int i = 0; i < COUNT(rooms) && fewest > 0 && fewest < MOST_COLLISIONS; i++) {
        camera taller = *cam;
        taller.frame.h += rooms[i];
        const int colliding = notes_colliding(v, &taller);
        best = colliding < fewest ? rooms[i] : best;
        fewest = colliding < fewest ? colliding : fewest;
    }
    return best;
}
