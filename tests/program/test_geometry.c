/* The layers that teach, held to arithmetic of the test's own in every direction. */
#include "support/picture.h"

#include "simulation/playhead.h"
#include "view/figure/figure.h"
#include "view/layers/layer_table.h"

enum { CENTRE = 7, SIDE = 15 };

static const tc_tile LINES[] = {{7, 3}, {7, 2}, {6, 3}, {5, 0}, {4, 4}}; /* long, short */

static void open_picture(picture *p, const char *settings) {
    lay_out_picture(p, scene_with(settings));
}

static void draw_step(picture *p, int32_t step) {
    draw_begin(&p->list, p->layout.metrics, p->layout.width, p->layout.height, 1);
    p->v.playhead = playhead_at(step);
    draw_board(&p->v, &p->layout.cam);
}

/* `near` is where to look, or NULL for anywhere. */
static const draw_command *text_in(const picture *p, const char *text, const box *near) {
    for (size_t i = 0; i < draw_count(&p->list); i++) {
        const draw_command *command = draw_at(&p->list, i);
        if (command->kind == DRAW_TEXT && strcmp(draw_data(&p->list, command), text) == 0 &&
            (!near || box_has(*near, box_centre(command->area))))
            return command;
    }
    return NULL;
}

static box label_area(const picture *p, const char *symbol, phrase value) {
    const phrase text = phrase_of("%s = %s", symbol, phrase_typeset(value).text);
    const draw_command *found = text_in(p, text.text, NULL);
    if (!found) {
        fail_msg("no \"%s\"", text.text);
        return (box){0};
    }
    const box kept = box_overlap(found->area, found->clip);
    assert_near(kept.w * kept.h, found->area.w * found->area.h, 0.01);
    return found->area;
}

/* The ends of the first straight stroke in that colour. */
static bool stroke_in(const picture *p, color ink, point ends[2]) {
    for (size_t i = 0; i < draw_count(&p->list); i++) {
        const draw_command *command = draw_at(&p->list, i);
        if (command->kind != DRAW_PATH || command->paint.stroke != ink || command->paint.dash > 0)
            continue;
        const path_node *nodes = draw_data(&p->list, command);
        ends[0] = (point){nodes[0].x, nodes[0].y};
        ends[1] = (point){nodes[1].x, nodes[1].y};
        return true;
    }
    return false;
}

static void check_length(const picture *p, color ink, double cols, double rows) {
    point ends[2] = {0};
    assert_true(stroke_in(p, ink, ends));
    assert_near(fabs(ends[1].x - ends[0].x), fabs(cols) * p->layout.cam.tile, 0.01);
    assert_near(fabs(ends[1].y - ends[0].y), fabs(rows) * p->layout.cam.tile, 0.01);
}

typedef struct {
    int along, aside; /* the long and the short distance */
    bool steep;
    tc_tile way;
} line;

static tc_tile tile_on(line l, int forward, int aside) {
    return T(CENTRE + l.way.col * (l.steep ? aside : forward),
             CENTRE + l.way.row * (l.steep ? forward : aside));
}

static int aside_at(line l, int step) {
    return (2 * step * l.aside + l.along) / (2 * l.along);
}

/* How far the line is past the straight candidate of `step`, in parts of `l.along`. */
static int rise_at(line l, int step) {
    return step * l.aside - aside_at(l, step - 1) * l.along;
}

static void for_each_line(const char *settings, void (*check)(picture *p, line l)) {
    for (int i = 0; i < COUNT(LINES); i++) {
        for (int octant = 0; octant < 8; octant++) {
            const line l = {LINES[i].col,
                            LINES[i].row,
                            octant & 4 && LINES[i].col != LINES[i].row,
                            {octant & 1 ? -1 : 1, octant & 2 ? -1 : 1}};
            const tc_tile end = tile_on(l, l.along, l.aside);
            picture p;
            open_picture(&p, phrase_of("size=%dx%d start=%d,%d end=%d,%d %s", SIDE, SIDE, CENTRE,
                                       CENTRE, end.col, end.row, settings)
                                 .text);
            check(&p, l);
            close_picture(&p);
        }
    }
}

static void check_bar(const picture *p, line l, color ink, int parts, tc_tile candidate) {
    const double length = (double)parts / l.along;
    check_length(p, ink, l.steep ? length : 0, l.steep ? 0 : length);
    point ends[2] = {0};
    stroke_in(p, ink, ends);
    /* A line along an axis may put its diagonal candidate on either side. */
    assert_true(l.aside == 0 || box_has(camera_tile(&p->layout.cam, candidate), ends[0]));
}

static void check_candidates(picture *p, line l) {
    const camera *cam = &p->layout.cam;
    for (int step = 0; step < l.along; step++) {
        draw_step(p, step);
        const int rise = rise_at(l, step + 1);
        const int aside = aside_at(l, step);
        const box labels[] = {
            label_area(p, l.steep ? "dx₂" : "dy₂", phrase_fraction(rise, l.along)),
            label_area(p, l.steep ? "dx₁" : "dy₁", phrase_fraction(l.along - rise, l.along))};
        check_bar(p, l, p->v.theme->dy2, rise, tile_on(l, step + 1, aside));
        check_bar(p, l, p->v.theme->dy1, l.along - rise, tile_on(l, step + 1, aside + 1));
        assert_true(box_empty(box_overlap(labels[0], labels[1])));
        for (int i = 0; i < COUNT(labels); i++) {
            assert_true(
                box_empty(box_overlap(labels[i], camera_tile(cam, tile_on(l, step, aside)))));
            assert_true(box_empty(box_overlap(labels[i], camera_tile(cam, p->sim->rules.end))));
        }
    }
    draw_step(p, l.along);
    assert_false(stroke_in(p, p->v.theme->dy1, (point[2]){0}));
}

TEST(candidates_show_the_next_decision_to_scale) {
    for_each_line("show=candidates tile=24", check_candidates);
    for_each_line("show=candidates tile=48", check_candidates);
}

static void check_deltas(picture *p, line l) {
    const int cols = l.steep ? l.aside : l.along;
    const int rows = l.steep ? l.along : l.aside;
    draw_step(p, 0);
    check_length(p, p->v.theme->delta_x, cols, 0);
    check_length(p, p->v.theme->delta_y, 0, rows);
    assert_true(
        box_empty(box_overlap(label_area(p, "Δx", phrase_int(cols)), p->layout.cam.viewport)));
    assert_true(
        box_empty(box_overlap(label_area(p, "Δy", phrase_int(rows)), p->layout.cam.viewport)));
    check_text_layout(&p->list, 0, "deltas");
}

TEST(delta_x_is_horizontal_and_delta_y_vertical) {
    for_each_line("show=deltas", check_deltas);
    for_each_line("show=deltas crop=yes tile=60", check_deltas);
}

TEST(deltas_measure_the_line_now_followed) {
    picture p;
    open_picture(&p, "size=15x15 start=0,0 end=9,4 prey-moves=S*3 prey-pace=1 replan=always "
                     "show=deltas,candidates");
    draw_step(&p, 3); /* the fox is at 3,2 and the hare at 9,7 */
    assert_tile(tc_chase_path(p.sim->chase)[3], T(3, 2));
    check_length(&p, p.v.theme->delta_x, 6, 0);
    check_length(&p, p.v.theme->delta_y, 0, 5);
    assert_non_null(text_in(&p, "Δx = 6", NULL));
    assert_non_null(text_in(&p, "Δy = 5", NULL));
    close_picture(&p);
}

static void check_values(picture *p, line l) {
    draw_step(p, 2);
    for (int step = 1; step <= l.along; step++) {
        const int tested = 2 * rise_at(l, step) - l.along;
        const phrase value = p->shown.figure.form == FORM_INTEGER ? phrase_int(tested)
                             : p->shown.figure.form == FORM_E
                                 ? phrase_fraction(tested, 2 * (int64_t)l.along)
                                 : phrase_fraction(rise_at(l, step), l.along);
        const box tile = camera_tile(&p->layout.cam, tile_on(l, step, aside_at(l, step)));
        assert_non_null(text_in(p, phrase_typeset(value).text, &tile));
    }
}

TEST(each_tile_has_the_error_as_tested) {
    for_each_line("show=values tile=50", check_values);
    for_each_line("show=values tile=50 form=d", check_values);
    for_each_line("show=values,numbers tile=50 form=e", check_values);
}

static void check_lit(picture *p, line l) {
    const theme *colors = p->v.theme;
    const double e = (double)rise_at(l, 2) / l.along - 0.5;
    const int before = view_shows(&p->v, LAYER_CANDIDATES) ? 1 : 2; /* they are of the next step */
    p->v.lit = QUANTITY_E;
    draw_step(p, before);
    check_length(p, colors->error, l.steep ? e : 0, l.steep ? 0 : e);
    p->v.lit = QUANTITY_SLOPE;
    draw_step(p, before);
    label_area(p, "k", phrase_fraction(l.aside, l.along));
    p->v.lit = QUANTITY_D;
    draw_step(p, 0);
    label_area(p, "d", phrase_fraction(l.aside, l.along));
    p->v.lit = p->v.unknown = QUANTITY_DX;
    draw_step(p, 0);
    check_length(p, colors->delta_x, l.steep ? l.aside : l.along, 0);
    label_area(p, "Δx", phrase_of("?"));
}

TEST(a_lit_quantity_is_drawn_for_the_step_explained) {
    for_each_line("tile=40", check_lit);
    for_each_line("tile=40 show=candidates", check_lit);
}

static int count_inside(const picture *p, color fill, tc_tile tile) {
    const box area = camera_tile(&p->layout.cam, tile);
    int count = 0;
    for (size_t i = 0; i < draw_count(&p->list); i++) {
        const draw_command *command = draw_at(&p->list, i);
        if (command->paint.fill != fill)
            continue;
        const box kept = box_overlap(command->area, area);
        assert_near(kept.w * kept.h, command->area.w * command->area.h, 0.01);
        count++;
    }
    return count;
}

static void check_animals(picture *p, line l) {
    for (int step = 0; step <= l.along; step++) {
        draw_step(p, step);
        assert_true(count_inside(p, p->v.theme->fur, tile_on(l, step, aside_at(l, step))) > 1);
        assert_true(count_inside(p, p->v.theme->hare, p->sim->rules.end) > 1);
    }
}

TEST(an_animal_keeps_to_a_large_tile) {
    for_each_line("tile=60", check_animals);
    picture p;
    open_picture(&p, "tile=60 hide=animals");
    draw_step(&p, 0);
    assert_int_equal(count_inside(&p, p.v.theme->fur, T(20, 2)), 1);
    close_picture(&p);
}

static void check_markers(picture *p, line l) {
    const box tile = camera_tile(&p->layout.cam, p->sim->rules.end);
    draw_step(p, l.along);
    const phrase tested = phrase_typeset(phrase_int(2 * rise_at(l, l.along) - l.along));
    const draw_command *value = text_in(p, tested.text, &tile);
    assert_non_null(value);
    int markers = 0;
    for (size_t i = 0; i < draw_count(&p->list); i++) {
        const draw_command *command = draw_at(&p->list, i);
        if (command->paint.stroke != p->v.theme->contour)
            continue;
        assert_true(box_empty(box_overlap(command->area, value->area)));
        markers++;
    }
    assert_int_equal(markers, p->sim->rival ? 3 : 2);
}

TEST(a_marker_stands_clear_of_its_value) {
    for_each_line("show=values hide=animals tile=58", check_markers);
    for_each_line("show=values hide=animals tile=76 compare=basic", check_markers);
}

static void check_search(picture *p, line l) {
    chase_job job = {.needs.search = true};
    job_restart(&job, p->sim);
    p->v.search = &job.search;
    assert_int_equal(job_finish(&job, (instant){0, 1}), TC_OK);
    assert_int_equal(job.search.total, l.along + 1);
    draw_step(p, 0);
    const box tile = camera_tile(&p->layout.cam, tile_on(l, -1, 0));
    const double h = l.along + 1 + (sqrt(2) - 1) * l.aside;
    assert_non_null(text_in(p, "g 1", &tile));
    assert_non_null(text_in(p, phrase_of("h %s", phrase_decimal(h, 1).text).text, &tile));
    assert_non_null(text_in(p, phrase_of("f %s", phrase_decimal(h + 1, 1).text).text, &tile));
    assert_int_equal(job_finish(&job, (instant){0, 0}), TC_OK);
    draw_step(p, 0);
    assert_null(text_in(p, "g 1", NULL));
    job_restart(&job, NULL);
}

TEST(a_search_shows_its_costs) {
    for_each_line("method=astar show=search tile=56", check_search);
}

static double luminance(color of) {
    const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < COUNT(weights); i++) {
        const double part = color_channel(of, i * GREEN) / 255.0;
        sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
    }
    return sum + 0.05;
}

TEST(every_method_can_be_read_on_the_panel) {
    for (int i = 0; i < THEME_COUNT; i++) {
        for (int32_t method = 0; method <= TC_HUNT; method++) {
            const double ratio =
                luminance(method_color(&THEMES[i], method)) / luminance(THEMES[i].panel);
            assert_true(fmax(ratio, 1 / ratio) >= 4.5);
        }
    }
}

RUN_TESTS(CASE(candidates_show_the_next_decision_to_scale),
          CASE(delta_x_is_horizontal_and_delta_y_vertical),
          CASE(deltas_measure_the_line_now_followed), CASE(each_tile_has_the_error_as_tested),
          CASE(a_lit_quantity_is_drawn_for_the_step_explained),
          CASE(an_animal_keeps_to_a_large_tile), CASE(a_marker_stands_clear_of_its_value),
          CASE(a_search_shows_its_costs), CASE(every_method_can_be_read_on_the_panel))
