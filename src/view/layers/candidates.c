#include "view/layers/candidates.h"

#include "draw/outline.h"
#include "simulation/playhead.h"
#include "view/board/animals.h"
#include "view/board/label.h"
#include "view/board/marks.h"
#include "view/decision.h"
#include "view/layers/coords.h"

enum { EDGE_MARGIN = 10, FRAME_INSET = 2, SMALLEST_TILE = 8, STRIDE_PARTS = 4 };

static const double BAR_PART = 0.06; /* of a tile, as is the next */
static const double OUTLINE_PART = 0.025;
static const double THINNEST_BAR = 2.5;
static const double THICKEST_BAR = 6;
static const double DOT_RADIUS = 1.15; /* bar widths, as are the next two */
static const double BAR_SPACING = 1.6;
static const double MIDPOINT_REACH = 3;
static const double DASH = 3; /* outline widths */
static const double MIDPOINT = 0.5;
static const double TRIANGLE_OPACITY = 0.3;
static const double DIMMING = 0.7;

typedef struct {
    const view *v;
    const camera *cam;
    choice made;
    pose axes;       /* x runs forward and y aside, in tiles from the straight candidate's centre */
    double crossing; /* the y of the true line there, which is dy₂ */
    double bar;      /* the width of one */
} diagram;

double candidates_margin(double tile) {
    return ceil(tile / 2) + EDGE_MARGIN;
}

/* Its candidates are a tile apart along the line, and it tests half way between them. */
static bool is_staircase(const view *v) {
    return v->rules->ways == FOUR_WAYS;
}

static bool lights_a_distance(const view *v) {
    return v->lit == QUANTITY_DIAGONAL || v->lit == QUANTITY_STRAIGHT || v->lit == QUANTITY_D;
}

static bool lights_the_error(const view *v) {
    return v->lit == QUANTITY_E || v->lit == QUANTITY_INTEGER ||
           (v->lit == QUANTITY_D && is_staircase(v));
}

static bool find_choice(const view *v, choice *found) {
    const bool lit = lights_a_distance(v) || lights_the_error(v) || v->lit == QUANTITY_SLOPE;
    return (lit || view_shows(v, LAYER_CANDIDATES)) && choice_drawn(v, found);
}

/* The candidates have dashed tiles of their own, and on a wall the dashes could not be seen. */
void draw_rejected(const view *v, const camera *cam) {
    choice made;
    if (cam->gap == 0 || view_shows(v, LAYER_CANDIDATES) || find_choice(v, &made) ||
        !choice_explained(v, &made) || made.reason.dy == 0)
        return;
    const tc_tile rejected = stepped_aside(&made.reason) ? made.straight : made.diagonal;
    if (!tc_grid_wall(v->rules->grid, rejected))
        mark_rejected(v, camera_tile(cam, rejected), camera_corner_radius(cam));
}

static bool find_diagram(const view *v, const camera *cam, diagram *found) {
    choice made;
    if (!find_choice(v, &made))
        return false;
    const point from = camera_centre(cam, made.from);
    const point straight = camera_centre(cam, made.straight);
    const point diagonal = camera_centre(cam, made.diagonal);
    const point level = is_staircase(v) ? from : straight;
    const pose axes = {straight,
                       {straight.x - from.x, straight.y - from.y},
                       {diagonal.x - level.x, diagonal.y - level.y}};
    const double bar = clamp(cam->tile * BAR_PART, THINNEST_BAR, THICKEST_BAR);
    *found = (diagram){v, cam, made, axes, fraction_value(error_dy2(&made.reason)), bar};
    return box_has(cam->viewport, straight);
}

static double slope_of(const diagram *d) {
    return (double)d->made.reason.dy / (double)d->made.reason.dx;
}

static double crossing_at(const diagram *d, double forward) {
    return d->crossing + forward * slope_of(d);
}

static point on_line(const diagram *d, double forward) {
    return pose_point(d->axes, forward, crossing_at(d, forward));
}

/* The x at which what is `aside` of the straight candidate is measured. */
static double column_of(const diagram *d, double aside) {
    return is_staircase(d->v) ? -aside : 0;
}

/* One that is off the board is cut short at the margin. */
void draw_candidate_tiles(const view *v, const camera *cam) {
    diagram d;
    if (!find_diagram(v, cam, &d))
        return;
    const double width = clamp(cam->tile * OUTLINE_PART, 1, THINNEST_BAR);
    const double margin = candidates_margin(cam->tile);
    const tc_tile tiles[] = {d.made.straight, d.made.diagonal};
    draw_clip(v->list, box_overlap(cam->frame, box_inset(camera_board(cam), -margin, -margin)));
    for (int i = 0; i < COUNT(tiles) && cam->tile >= SMALLEST_TILE; i++) {
        const bool is_wall =
            board_contains(v->rules, tiles[i]) && tc_grid_wall(v->rules->grid, tiles[i]);
        draw_box(v->list, box_inset(camera_tile(cam, tiles[i]), width / 2, width / 2),
                 camera_corner_radius(cam),
                 (paint){.stroke = is_wall ? v->theme->tile : v->theme->muted,
                         .width = width,
                         .dash = DASH * width});
    }
    if (!view_shows(v, LAYER_LINE))
        mark_true_line(v, on_line(&d, -1), on_line(&d, MIDPOINT), cam->tile);
}

static void draw_point(const diagram *d, point at, color ink) {
    draw_circle(d->v->list, at, d->bar * DOT_RADIUS + 1, (paint){.fill = d->v->theme->plate});
    draw_circle(d->v->list, at, d->bar * DOT_RADIUS, (paint){.fill = ink});
}

/* d is dy₂, and takes over its bar while it is the one spoken of. */
static quantity distance_name(const view *v, bool diagonal) {
    if (diagonal)
        return QUANTITY_DIAGONAL;
    return !is_staircase(v) && (v->lit == QUANTITY_D || v->unknown == QUANTITY_D)
               ? QUANTITY_D
               : QUANTITY_STRAIGHT;
}

static bool shows_distance(const view *v, bool diagonal) {
    return view_shows(v, LAYER_CANDIDATES) || v->lit == distance_name(v, diagonal);
}

/* A negative distance lies along the other one, so it is set beside it. */
static double distance_offset(const diagram *d, bool diagonal) {
    const bool negative = !is_staircase(d->v) && (diagonal ? d->crossing > 1 : d->crossing < 0);
    const double apart = d->bar * BAR_SPACING / d->cam->tile;
    return !negative || !view_shows(d->v, LAYER_CANDIDATES) ? 0 : diagonal ? -apart : apart;
}

static void draw_distance(const diagram *d, bool diagonal) {
    const quantity which = distance_name(d->v, diagonal);
    const double column = column_of(d, diagonal);
    const double x = column + distance_offset(d, diagonal);
    if (shows_distance(d->v, diagonal))
        mark_length(d->v, pose_point(d->axes, x, diagonal),
                    pose_point(d->axes, x, crossing_at(d, column)), d->bar, which);
}

/* The y from which the lit error is measured. */
static double error_base(const view *v) {
    return v->lit == QUANTITY_D ? 0 : MIDPOINT;
}

static void draw_error(const diagram *d) {
    const double x = column_of(d, MIDPOINT);
    const double y = error_base(d->v);
    const double reach = d->bar * MIDPOINT_REACH / d->cam->tile;
    mark_length(d->v, pose_point(d->axes, x, y), on_line(d, x), d->bar, d->v->lit);
    mark_length(d->v, pose_point(d->axes, x - reach, y), pose_point(d->axes, x + reach, y),
                d->bar / 2, QUANTITY_NONE);
}

static void draw_slope(const diagram *d) {
    draw_list *list = d->v->list;
    const point corner = pose_point(d->axes, 0, d->crossing - slope_of(d));
    const color ink = quantity_color(d->v->theme, QUANTITY_SLOPE);
    draw_node(list, PATH_MOVE, on_line(d, -1));
    draw_node(list, PATH_LINE, corner);
    draw_node(list, PATH_LINE, on_line(d, 0));
    draw_path(list, (paint){color_faded(ink, TRIANGLE_OPACITY), ink, d->bar / 2, 0});
    mark_length(d->v, corner, on_line(d, 0), d->bar, QUANTITY_SLOPE);
}

/* The fox stands on the tile that the step just taken chose, where the bars must go. */
static void dim_fox(const diagram *d) {
    const tc_tile chosen = stepped_aside(&d->made.reason) ? d->made.diagonal : d->made.straight;
    if (!choice_looks_ahead(d->v) && d->v->playhead > 0 && tile_holds_animal(d->cam->tile))
        draw_fill(d->v->list, box_inset(camera_tile(d->cam, chosen), THINNEST_BAR, THINNEST_BAR),
                  camera_corner_radius(d->cam), color_faded(d->v->theme->tile, DIMMING));
}

static void draw_bars(const diagram *d) {
    const view *v = d->v;
    dim_fox(d);
    draw_distance(d, false);
    draw_distance(d, true);
    if (lights_the_error(v))
        draw_error(d);
    if (v->lit == QUANTITY_SLOPE)
        draw_slope(d);
    for (int diagonal = 0; diagonal <= 1; diagonal++)
        if (shows_distance(v, diagonal))
            draw_point(d, pose_point(d->axes, column_of(d, diagonal), diagonal),
                       quantity_color(v->theme, distance_name(v, diagonal)));
    /* Where the line passes through a centre, that still shows around the crossing. */
    if (d->crossing == 0 || d->crossing == 1)
        draw_circle(v->list, on_line(d, 0), d->bar / 2, (paint){.fill = v->theme->line});
    else
        draw_point(d, on_line(d, 0), v->theme->line);
}

static label_space space_around(const diagram *d) {
    label_space space = {.bounds = box_inset(d->cam->frame, FRAME_INSET, FRAME_INSET),
                         .line_from = on_line(d, -1),
                         .line_to = on_line(d, 0)};
    const double reach = d->bar * (BAR_SPACING + 1);
    const point low = pose_point(d->axes, 0, fmin(0, d->crossing));
    const point high = pose_point(d->axes, column_of(d, 1), fmax(1, d->crossing));
    label_space_take(&space, box_inset(segment_bounds((segment){low, high}), -reach, -reach));
    /* Where they stand at a whole step, so that the labels hold still while the fox moves, and in a
     * recording all the way to the next. */
    const int32_t step =
        choice_looks_ahead(d->v) ? (int32_t)(d->v->playhead / STEP_TICKS) : step_at(d->v->playhead);
    for (int part = 0; part <= (d->v->is_recording ? STRIDE_PARTS : 0); part++) {
        const int64_t playhead = playhead_at(step) + part * STEP_TICKS / STRIDE_PARTS;
        box animals[MAX_ANIMALS];
        for (int i = animal_boxes(d->v, d->cam, playhead, animals); i-- > 0;)
            label_space_take(&space, animals[i]);
    }
    if (view_shows(d->v, LAYER_VALUES))
        label_space_take(&space, camera_tile(d->cam, d->made.from));
    if (view_shows(d->v, LAYER_COORDS)) {
        label_space_take(&space, row_coords_box(d->v, d->cam));
        label_space_take(&space, column_coords_box(d->cam));
    }
    return space;
}

/* Beside the bar that runs from `end` to the line, on the side that the line leaves free. */
static void place_label(const diagram *d, label_space *space, quantity which, double column,
                        double end) {
    const double crossing = crossing_at(d, column);
    const label shown = quantity_label(d->v, d->cam->tile, which, d->made.steep,
                                       quantity_text(d->v, which, &d->made.reason));
    const double side = (end <= crossing ? 1 : -1) / d->cam->tile;
    label_place(d->v, space, &shown, pose_point(d->axes, column, (end + crossing) / 2),
                (point){round(d->axes.x.x * side), round(d->axes.x.y * side)});
}

static void draw_labels(const diagram *d) {
    const view *v = d->v;
    label_space space = space_around(d);
    if (shows_distance(v, false))
        place_label(d, &space, distance_name(v, false), 0, 0);
    if (shows_distance(v, true))
        place_label(d, &space, QUANTITY_DIAGONAL, column_of(d, 1), 1);
    if (lights_the_error(v))
        place_label(d, &space, v->lit, column_of(d, MIDPOINT), error_base(v));
    if (v->lit == QUANTITY_SLOPE)
        place_label(d, &space, QUANTITY_SLOPE, 0, d->crossing - slope_of(d));
}

void draw_candidate_distances(const view *v, const camera *cam) {
    diagram d;
    if (!find_diagram(v, cam, &d))
        return;
    if (cam->tile >= SMALLEST_TILE)
        draw_bars(&d);
    draw_labels(&d);
}
