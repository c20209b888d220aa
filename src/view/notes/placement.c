#include "view/notes/placement.h"

#include "base/utf8.h"
#include "draw/paragraph.h"
#include "view/board/animals.h"
#include "view/notes/live_text.h"
#include "view/notes/obstacles.h"

#include <stdlib.h>

enum { FRAME_INSET = 4, BOARD_INSET = 5, LABEL_GAP = 14, SHAPE_GAP = 8, OFF_BOARD_COST = 45 };
enum { FORK_COST = 30 /* of a right angle */, FAIR_COST = 150 /* of a place */ };
enum { ROOM_COST = 2 };                               /* of each unit that the picture grows by */
enum { FOLLOWER_STEPS = 16, FOLLOWER_DISTANCES = 4 }; /* that are tried */
/* The texts share a fixed effort, so that a thousand take about a frame. It is counted in
 * obstacles that a ring of places is tried against, and a ring takes some besides. */
enum { TOTAL_EFFORT = 100000, RING_EFFORT = 16, SIDES = 4 /* the first directions */ };

/* A label's dot is this far into its tile, which leaves the middle to be seen. */
static const double DOT_INSET_PART = 0.25;
static const double DEEPEST_DOT = 9;
static const double SLACK = 0.01; /* so that rounding moves no word to the next line */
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
    const camera *cam;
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

text_style note_text_type(const view *v) {
    return aligned(text_regular(TYPE_BODY, v->theme->text), ALIGN_CENTRE);
}

/* In ems, of the longest run that a line cannot break. */
static double longest_word(const draw_list *list, font_style font, const char *text) {
    double longest = 0;
    double word = 0;
    bool spaced = false;
    for (uint32_t before = 0; *text;) {
        const uint32_t character = utf8_next(&text);
        if (before && may_break_between(before, spaced, character))
            word = 0;
        word += draw_advance(list, (text_style){.size = 1, .font = font}, character);
        spaced = character == ' ';
        before = spaced ? before : character;
        longest = !spaced && word > longest ? word : longest;
    }
    return longest;
}

/* The widest line, and the height of them all. */
static point wrapped_size(const view *v, draw_list *scratch, const char *text, double width) {
    draw_begin(scratch, v->list->metrics, 0, 0, 1);
    point size = {0, draw_paragraph(scratch, (box){.w = width + SLACK}, note_text_type(v), text)};
    for (size_t i = 0; i < draw_count(scratch); i++)
        size.x = fmax(size.x, draw_at(scratch, i)->area.w);
    v->list->data.failed |= draw_failed(scratch);
    return size;
}

/* About the narrowest that takes no more lines than `most` does. */
static point balanced_size(const view *v, const char *text, double whole, double least,
                           double most) {
    const text_style type = note_text_type(v);
    draw_list scratch = {0};
    const point widest = wrapped_size(v, &scratch, text, most);
    const double even = fmax(least, whole * paragraph_line_height(type) / widest.y);
    point size = widest;
    for (int ems = 1; even + ems * type.size < widest.x; ems *= 2) {
        const point tried = wrapped_size(v, &scratch, text, even + ems * type.size);
        if (tried.y <= widest.y) {
            size = tried;
            break;
        }
    }
    draw_free(&scratch);
    return size;
}

/* Of its box, with lines of about equal length. It is wider than `ems` only to keep a word whole,
 * and never larger than `bounds`. */
static point note_text_size(const view *v, const char *text, double ems, box bounds) {
    const text_style type = note_text_type(v);
    const double room = fmax(type.size, floor(bounds.w) - 2 * NOTE_PADDING_X - 1);
    point size = {draw_text_width(v->list, type, text), paragraph_line_height(type)};
    if (size.x > fmin(ems * type.size, room)) {
        const double word = type.size * longest_word(v->list, type.font, text);
        size = balanced_size(v, text, size.x, word, fmin(fmax(ems * type.size, word), room));
    }
    return (point){fmin(ceil(size.x + SLACK) + 2 * NOTE_PADDING_X, floor(bounds.w)),
                   fmin(size.y + 2 * NOTE_PADDING_Y, floor(bounds.h))};
}

/* From inside a text's box, clear of its round corners, to the nearest point of `target`. */
static segment leader_between(box text, box target) {
    const box straight = box_inset(text, RADIUS_CONTROL, RADIUS_CONTROL);
    const point from = box_nearest(straight, box_centre(target));
    return (segment){from, box_nearest(target, from)};
}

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
    if (cost < s->best.cost)
        s->best =
            (note_place){s->best.shape, text, leader, cost, covering >= COLLISION_COST, false};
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

static note_place place_text(placer *p, const note *one, const char *text, note_shape shape,
                             step_range steps) {
    search s = search_for(p, one, shape, steps);
    point usual = {0, 0};
    for (int i = 0; i < COUNT(WRAPPINGS) && may_improve(&s, WRAPPINGS[i].cost); i++) {
        const point size = note_text_size(p->v, text, WRAPPINGS[i].ems, p->frame);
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
    obstacles_add_text(&p->taken, s.best.text, s.best.leader, steps);
    return s.best;
}

static double shift_at_catch(const view *at, const camera *cam, const note *one) {
    return fox_shift_at_catch(at, cam) * (one->follows == FOLLOWS_PREY ? -1 : 1);
}

/* `text` is about the note's anchor. One that the bottom of the frame holds back asks for room. */
static note_place place_beside(const placer *p, const view *at, const note *one, box text) {
    note_place place = {.shape = note_shape_of(at, p->cam, one)};
    if (box_empty(place.shape.area))
        return place;
    point anchor = note_anchor(at, p->cam, one);
    text = (box){round(anchor.x + text.x), round(anchor.y + text.y), text.w, text.h};
    place.text = box_moved_into(text, p->frame);
    anchor.x += one->follows ? shift_at_catch(at, p->cam, one) : 0;
    /* An animal may not fill its tile, and is drawn over the leader's end. */
    place.leader = leader_between(place.text,
                                  one->follows ? box_around(anchor, 0, 0)
                                               : search_for(p, one, place.shape, ALL_STEPS).target);
    if (text.y > place.text.y && !one->follows)
        place.cost = FAIR_COST + 4 * ROOM_COST * (text.y - place.text.y);
    return place;
}

/* The one of its steps that is nearest to the picture's own. */
static int32_t own_step(const view *v, step_range steps) {
    const int32_t own = v->figure->step;
    return own < 0 ? steps.last : (int32_t)clamp(own, steps.first, steps.last);
}

/* Over some of its steps, and over the picture's own, which counts as much as the rest. */
static double cost_of_following(placer *p, const note *one, box text, step_range steps,
                                double enough) {
    const int32_t stride = 1 + (steps.last - steps.first) /
                                   (p->effort < TOTAL_EFFORT / FOLLOWER_STEPS ? 1 : FOLLOWER_STEPS);
    const int32_t own = p->v->figure->step;
    double cost = 0;
    for (int32_t next = steps.first - stride; next <= steps.last && cost < enough; next += stride) {
        const bool is_own = next < steps.first;
        const int32_t step = is_own ? own_step(p->v, steps) : next;
        const view at = view_at(p->v, step);
        const note_place place = place_beside(p, &at, one, text);
        if (box_empty(place.text))
            continue;
        obstacles_select(&p->taken, place.text, (step_range){step, step}, p->effort);
        /* At a catch, a leader from that side would seem to end at the other animal. */
        if (box_centre(text).x * shift_at_catch(&at, p->cam, one) < 0)
            cost += COLLISION_COST;
        cost += (is_own && own != AUTOMATIC ? FOLLOWER_STEPS : 1) *
                (cost_of_text(&p->taken, place.text, INFINITY) + segment_length(place.leader) +
                 (lies_within(place.text, p->board) ? 0 : OFF_BOARD_COST));
    }
    return cost;
}

/* One side of the animal serves every step, so that the text does not hop about. */
static box follower_text(placer *p, const note *one, point size, step_range steps) {
    const double side = fmax(p->cam->tile, animal_size(p->cam->tile));
    box best = {0};
    double least = INFINITY;
    for (int i = 0; i < FOLLOWER_DISTANCES * COUNT(DIRECTIONS) && i * RING_EFFORT <= p->effort;
         i++) {
        const point way = DIRECTIONS[i % COUNT(DIRECTIONS)].side;
        const int ring = 2 * (i / COUNT(DIRECTIONS)); /* every other one */
        const double gap = side / 2 + LABEL_GAP + DISTANCES[ring];
        const box text = box_around((point){way.x * (size.x / 2 + gap), way.y * (size.y / 2 + gap)},
                                    size.x, size.y);
        const double cost = cost_of_following(p, one, text, steps, least);
        best = cost < least ? text : best;
        least = fmin(cost, least);
    }
    return best;
}

static bool covers_text(placer *p, const note *one, box text, int32_t step) {
    const view at = view_at(p->v, step);
    const box placed = place_beside(p, &at, one, text).text;
    obstacles_select(&p->taken, placed, (step_range){step, step}, p->effort);
    return obstacles_have_text(&p->taken, placed);
}

/* Where the author has put it, or beside the animal that it follows. */
static note_place place_fixed(placer *p, const note *one, const char *words, step_range steps) {
    const point size = note_text_size(p->v, words, WRAPPINGS[0].ems, p->frame);
    const tc_tile offset = camera_turn(p->cam, one->offset);
    const double part = p->cam->tile / OFFSET_PARTS;
    const box text = one->has_offset
                         ? box_around((point){offset.col * part, offset.row * part}, size.x, size.y)
                         : follower_text(p, one, size, steps);
    note_place place = place_beside(p, p->v, one, text);
    place.covers_text = one->has_offset && covers_text(p, one, text, own_step(p->v, steps));
    const int32_t stride = 1 + (steps.last - steps.first) / (one->follows ? FOLLOWER_STEPS : 1);
    for (int32_t step = steps.first; step <= steps.last; step += stride) {
        const view at = view_at(p->v, step);
        const note_place then = place_beside(p, &at, one, text);
        if (!box_empty(then.text))
            obstacles_add_text(&p->taken, then.text, then.leader,
                               (step_range){step, step + stride - 1});
    }
    return place;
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
    const box tiles = camera_area(cam, area.low, area.high);
    const box framed = {tiles.x, tiles.y, tiles.w + cam->gap, tiles.h + cam->gap};
    const bool is_framed = area_is_given(area) && box_has(framed, box_centre(shape));
    return box_inset(is_framed ? box_overlap(framed, camera_board(cam)) : camera_board(cam),
                     BOARD_INSET, BOARD_INSET);
}

static void place_note(placer *p, const note *one, note_place *place) {
    const view *v = p->v;
    if (!*one->text || (one->follows ? !note_suits(v->sim, one) : box_empty(place->shape.area)))
        return;
    buffer store = {0};
    const char *text = note_text_widest(v, one, &store);
    p->board = tiles_for_text(v, p->cam, one->follows ? (box){0} : place->shape.area);
    *place = one->follows || one->has_offset
                 ? place_fixed(p, one, text, steps_of(v, one))
                 : place_text(p, one, text, place->shape, steps_of(v, one));
    buffer_free(&store);
}

/* Texts that the author has placed come first, so that the others keep off them. */
static void place_texts(const view *v, const camera *cam, const note *added, note_place *places,
                        int wanted) {
    const int count = notes_count(v->figure->notes) + (added != NULL);
    placer p = {v, cam, text_bounds(cam), .taken = obstacles_of_board(v, cam)};
    int texts = 0;
    for (int i = 0; i < count; i++) {
        const note *one = note_or_added(v, i, added);
        const bool stays = !one->follows && !box_empty(places[i].shape.area);
        if (stays)
            obstacles_add_shape(&p.taken, one, places[i].shape, steps_of(v, one));
        texts += one->follows || (stays && *one->text);
    }
    p.effort = texts > 0 ? TOTAL_EFFORT / texts : 0;
    for (int i = 0; i < count; i++)
        if (note_or_added(v, i, added)->has_offset)
            place_note(&p, note_or_added(v, i, added), &places[i]);
    for (int i = 0; i < wanted; i++)
        if (!note_or_added(v, i, added)->has_offset)
            place_note(&p, note_or_added(v, i, added), &places[i]);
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

/* With more than these, a little more room would not help. */
enum { MAX_NOTES_GIVEN_ROOM = 100, MAX_COLLISIONS = 12 };

typedef struct {
    int colliding;
    double excess; /* what the places cost beyond what is fair */
} crowding;

static crowding crowding_of(const view *v, const camera *cam) {
    const int count = view_shows(v, LAYER_NOTES) ? notes_count(v->figure->notes) : 0;
    note_place *places = count > 0 ? notes_place(v, cam, NULL, count) : NULL;
    crowding found = {0};
    for (int i = 0; places && i < count; i++) {
        found.colliding += places[i].collides;
        found.excess += fmax(0, places[i].cost - FAIR_COST);
    }
    free(places);
    return found;
}

int notes_colliding(const view *v, const camera *cam) {
    return crowding_of(v, cam).colliding;
}

double notes_room_below(const view *v, const camera *cam) {
    static const double rooms[] = {16, 32, 56, 88, 128, 192, 320};
    if (notes_count(v->figure->notes) > MAX_NOTES_GIVEN_ROOM)
        return 0;
    const crowding as_it_is = crowding_of(v, cam);
    double least = as_it_is.colliding < MAX_COLLISIONS ? as_it_is.excess : 0;
    double best = 0;
    for (int i = 0; i < COUNT(rooms) && ROOM_COST * rooms[i] < least; i++) {
        camera taller = *cam;
        taller.frame.h += rooms[i];
        const double cost = crowding_of(v, &taller).excess + ROOM_COST * rooms[i];
        best = cost < least ? rooms[i] : best;
        least = fmin(cost, least);
    }
    return best;
}
