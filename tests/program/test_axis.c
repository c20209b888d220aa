/* With y-axis = up, the board is the mirror image of the usual one, and input follows the eye. */
#include "support/driver.h"

#include "app/screen.h"
#include "base/roll.h"
#include "view/figure/still.h"

enum { SEEDS = 12, LARGEST_GLYPH = 40 };

/* The two pictures' boards, and the sum of a y in one and its image in the other. */
typedef struct {
    const draw_list *down, *up;
    double top, tile, gap; /* of the first */
    double sum, slack;
} mirror;

static bool is_near(const mirror *m, double a, double b) {
    return fabs(a - b) <= m->slack;
}

/* Whether `b` is `a` with each y taken to `offset` + `way` × y. */
static bool is_image(const mirror *m, const draw_command *a, const draw_command *b, double offset,
                     double way) {
    if (a->kind != b->kind || a->paint.fill != b->paint.fill || a->size != b->size ||
        a->paint.stroke != b->paint.stroke || !is_near(m, a->area.x, b->area.x) ||
        !is_near(m, a->area.w, b->area.w) || !is_near(m, a->area.h, b->area.h) ||
        !is_near(m, offset + way * (box_centre(a->area).y - a->gap / 2),
                 box_centre(b->area).y - b->gap / 2))
        return false;
    const uint8_t *cells[] = {draw_data(m->down, a), draw_data(m->up, b)};
    for (int i = 0; a->kind == DRAW_MASK && i < a->cols * a->rows; i++)
        if (way > 0 || cells[0][i] != cells[1][(a->rows - 1 - i / a->cols) * a->cols + i % a->cols])
            return false;
    const path_node *from = draw_data(m->down, a);
    const path_node *to = draw_data(m->up, b);
    const size_t count = a->kind == DRAW_PATH ? a->size / sizeof *from : 0;
    for (size_t i = 0; i < count; i++) {
        bool is_found = from[i].verb == PATH_CLOSE;
        for (size_t j = 0; j < count && !is_found; j++)
            is_found =
                is_near(m, from[i].x, to[j].x) && is_near(m, offset + way * from[i].y, to[j].y);
        if (!is_found)
            return false;
    }
    return true;
}

/* A sign on one tile, such as the star or hatching, goes with its row and stays upright. */
static bool has_image(const mirror *m, const draw_command *a) {
    const double rows = (box_centre(a->area).y - m->top) / m->tile;
    const double middle = m->top + floor(rows) * m->tile + (m->tile - m->gap) / 2;
    const bool is_sign =
        a->area.h <= fmax(m->tile, LARGEST_GLYPH) && fabs(rows - floor(rows) - 0.5) < 0.4;
    for (size_t i = 0; i < draw_count(m->up); i++)
        if (is_image(m, a, draw_at(m->up, i), m->sum, -1) ||
            (is_sign && is_image(m, a, draw_at(m->up, i), m->sum - 2 * middle, 1)))
            return true;
    return false;
}

/* Text, and the box behind it, go wherever there is room. */
static bool is_lettering(const draw_list *list, size_t i) {
    const draw_command *next = draw_at(list, i + 1 < draw_count(list) ? i + 1 : i);
    return draw_at(list, i)->kind == DRAW_TEXT ||
           (draw_at(list, i)->kind == DRAW_BOX && next->kind == DRAW_TEXT &&
            box_has(draw_at(list, i)->area, box_centre(next->area)));
}

static void draw_still(still *made, const scene *shown, simulation *sim) {
    problem error;
    if (!still_begin(made, &shown->figure, sim, NULL, fonts_metrics(test_fonts()), &error))
        fail_msg("%s", error.text);
    while (!made->is_drawn)
        assert_true(still_advance(made, &error));
}

/* `walls` is their seed, or 0, and an odd one adds costly ground. `slack` is in tiles:
 * what is cut short at the board's lower edge reaches a gap farther than at its upper. */
static void check_mirrored(const char *settings, uint64_t walls, double slack) {
    scene shown = scene_with(settings);
    assert_true(!walls || terrain_fill(&shown, (terrain)(1 + walls % TERRAIN_MAZE), walls));
    uint64_t dice = walls;
    for (int i = 0; walls % 2 && i < shown.chase.size.col; i++)
        tc_grid_set_cost(shown.chase.grid, T(i, roll(&dice, shown.chase.size.row)), 2 + i % 8);
    simulation *sim = simulate(&shown);
    still down;
    still up;
    draw_still(&down, &shown, sim);
    shown.figure.style.y_axis = Y_UP;
    draw_still(&up, &shown, sim);
    assert_true(down.layout.width == up.layout.width && down.layout.height == up.layout.height);
    int compared = 0;
    for (int panel = 0; panel < fmax(1, down.layout.panels.count); panel++) {
        const camera a = figure_panel_camera(&down.layout, panel);
        const camera b = figure_panel_camera(&up.layout, panel);
        const mirror m = {&down.list,
                          &up.list,
                          a.viewport.y,
                          a.tile,
                          a.gap,
                          a.viewport.y + b.viewport.y + b.viewport.h - a.gap,
                          1.01 + slack * a.tile};
        for (size_t i = 1; i < draw_count(m.down); i++) { /* after the page */
            const draw_command *shape = draw_at(m.down, i);
            if (is_lettering(m.down, i) || !box_has(a.frame, box_centre(shape->area)))
                continue;
            compared++;
            if (!has_image(&m, shape))
                fail_msg("%s, walls %d: shape %zu of kind %d and ink %x at %g,%g %gx%g", settings,
                         (int)walls, i, shape->kind, shape->paint.fill | shape->paint.stroke,
                         shape->area.x, shape->area.y, shape->area.w, shape->area.h);
        }
    }
    assert_true(compared > 2);
    still_free(&down);
    still_free(&up);
    simulation_release(sim);
    scene_free(&shown);
}

TEST(every_shape_on_the_board_is_mirrored) {
    static const struct {
        const char *settings;
        bool has_walls;
        double slack;
    } cases[] = {
        {"show=numbers", false, 0},
        {"show=candidates,deltas,values step=1", false, 0},
        {"show=candidates,deltas step=1 ways=4", false, 0},
        {"show=candidates step=3 prey=wander replan=steady", false, 0},
        {"compare=basic step=2", false, 0},
        {"method=intercept prey=flee step=3", false, 0},
        {"method=astar show=search step=0 expanded=9", true, 0},
        {"method=jps show=search step=0 expanded=5", true, 0},
        {"method=jps step=1", true, 0},
        {"method=field show=field step=2", true, 0},
        {"method=hunt show=sight step=2", true, 0},
        {"mark=1,1~4,2 arrow=2,7~6,3 ray=0,0~9,4 step=1", true, 0},
        {"method=astar area=0,1~10,6 show=deltas", true, 0.05},
        {"crop=yes", false, 0},
        {"panels=0,1,2", false, 0},
        {"method=field pack=0,0~13,8 step=2", false, 0.7}, /* their lines run at their feet */
    };
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        uint64_t dice = seed;
        for (int i = 0; i < COUNT(cases); i++) {
            char settings[256];
            const int rows[] = {1 + (int)roll(&dice, 6), (int)roll(&dice, 9)};
            snprintf(settings, sizeof settings,
                     "size=14x9 start=%d,%d end=%d,%d tile=48 hide=legend,animals %s",
                     1 + (int)roll(&dice, 3), rows[0], 8 + (int)roll(&dice, 5), rows[1],
                     cases[i].settings);
            check_mirrored(settings, cases[i].has_walls ? seed : 0, cases[i].slack);
        }
    }
}

TEST(so_are_the_marks_and_faults_of_a_track) {
    check_mirrored("size=9x6 end=8,4 track=0,1~1,1~2,3~3,3~4,5~5,7 tile=48 hide=legend,animals", 0,
                   0.05);
    check_mirrored("size=9x6 end=8,4 track=0,1~1,1~2,1~3,2~4,3 compare=bresenham tile=48 "
                   "hide=legend,animals",
                   0, 0);
}

TEST(so_are_the_masks_of_a_board_whose_tiles_are_less_than_a_pixel) {
    for (uint64_t seed = 1; seed <= 3; seed++)
        check_mirrored("size=701x333 start=60,70 end=600,250 method=astar width=300 step=100 "
                       "show=field hide=legend,animals",
                       seed, 0);
}

/* Where a number is written: the leftmost of its kind for a row, and the lowest for a column. */
static point number_at(app *a, int number, bool of_row) {
    const draw_list *list = app_draw(a);
    const box frame = a->screen.layout.board_frame;
    point found = {INFINITY, 0};
    for (size_t i = 0; i < draw_count(list); i++) {
        const draw_command *text = draw_at(list, i);
        const point at = box_centre(text->area);
        if (text->kind == DRAW_TEXT && strcmp(draw_data(list, text), digits(number)) == 0 &&
            box_has(frame, at) && (of_row ? at.x < found.x : at.y > found.y))
            found = at;
    }
    assert_true(isfinite(found.x));
    return found;
}

static point by_numbers(app *a, tc_tile tile) {
    return (point){number_at(a, tile.col, false).x, number_at(a, tile.row, true).y};
}

TEST(a_click_gives_the_tile_that_the_numbers_name) {
    app *a = open_app("size=7x5 start=0,0 end=6,4 y-axis=up");
    assert_true(number_at(a, 4, true).y < number_at(a, 0, true).y);
    assert_true(number_at(a, 0, true).y < number_at(a, 6, false).y);
    for (int i = 0; i < 7 * 5; i++) {
        mouse(a, EVENT_MOVE, by_numbers(a, T(i % 7, i / 7)), BUTTON_LEFT);
        assert_tile(a->tool.cursor, T(i % 7, i / 7));
    }
    click_at(a, by_numbers(a, T(2, 1)));
    click_at(a, by_numbers(a, T(5, 3)));
    assert_tile(app_scene(a).chase.start, T(2, 1));
    assert_tile(app_scene(a).chase.end, T(5, 3));
    press_key(a, CODE_UP, WITH_SHIFT);
    assert_tile(a->tool.cursor, T(5, 4));
    close_app(a);
}

TEST(zoom_holds_the_tile_under_the_pointer_and_a_pan_carries_it) {
    app *a = open_app("size=300x200 y-axis=up");
    const point anchor = pixel_of(a, T(70, 40));
    screen_zoom(a, anchor, 12);
    app_draw(a);
    const point zoomed = pixel_of(a, T(70, 40));
    const double tile = a->screen.layout.cam.tile;
    assert_true(tile > 10 && hypot(zoomed.x - anchor.x, zoomed.y - anchor.y) < 2);
    zoom_pan(&a->screen.zoom, &a->screen.layout.cam, (point){0, 50});
    app_draw(a);
    assert_near(pixel_of(a, T(70, 40)).y, zoomed.y + 50, 1);
    close_app(a);
}

TEST(the_top_edge_of_an_area_is_its_last_row) {
    const camera cam = {.board = {10, 10}, .tile = 40, .y_up = true};
    const tile_area area = {{2, 1}, {6, 4}};
    assert_int_equal(area_grip(area, (board_pointer){&cam, .at = {180, 200}}), TO_ROW);
    assert_int_equal(area_grip(area, (board_pointer){&cam, .at = {80, 360}}), FROM_END);
}

TEST(the_hare_is_steered_up_the_screen) {
    app *a = open_app("size=30x9 start=0,4 end=25,4 y-axis=up");
    const double before = pixel_of(a, T(25, 4)).y;
    act(a, (ui_command){ACT_STEER, 0, 0});
    press_key(a, CODE_UP, 0);
    for (int i = 0; i < 40; i++)
        wait_ms(a, 100);
    const simulation *live = a->editor.playback.job.sim;
    assert_true(pixel_of(a, tc_chase_prey(live->chase, live->steps)).y < before);
    close_app(a);
}

/* Every stroke in the line's colour, on the board or in the magnifier, rises to the right. */
TEST(the_magnifier_slopes_as_the_board_does) {
    app *a = open_app("size=9x5 start=0,0 end=7,3 step=2 y-axis=up");
    const draw_list *list = app_draw(a);
    int lines = 0;
    for (size_t i = 0; i < draw_count(list); i++) {
        const draw_command *line = draw_at(list, i);
        if (line->kind != DRAW_PATH || line->paint.stroke != app_view(a).theme->line)
            continue;
        const path_node *ends = draw_data(list, line);
        assert_true((ends[1].x - ends[0].x) * (ends[1].y - ends[0].y) < 0);
        lines +=
            !box_has(a->screen.layout.board_frame, box_centre(line->area)) && line->area.w > 60;
    }
    assert_int_equal(lines, 1);
    close_app(a);
}

TEST(the_compass_points_the_way_that_a_line_runs) {
    app *a = open_app("size=9x9 y-axis=up");
    const int way = direction_of((test_line){{0, 0}, {0, 5}});
    tryout_begin(&a->own, "chase", false);
    a->own.is_chosen = true;
    a->own.results.tried = TEST_LINE_COUNT;
    a->own.results.directions[way].verdict = DIRECTION_RIGHT;
    a->own.results.directions[COMPASS_POINTS].verdict = DIRECTION_RIGHT;
    resize(a, 1280, 800, 1);
    app_draw(a);
    const ui *controls = &a->screen.controls;
    assert_true(widget_for(controls, (ui_command){ACT_DIRECTION, way, 0})->area.y <
                widget_for(controls, (ui_command){ACT_DIRECTION, COMPASS_POINTS, 0})->area.y);
    close_app(a);
}

TEST(a_diagnosis_says_up_and_down_as_the_picture_has_them) {
    const diagnosis found = {.mistakes = mistake_alone(MISTAKE_NO_Y_SIGN), .key = "check.partly"};
    assert_contains(diagnosis_text(&found, LANG_EN, false).text, "cannot go up");
    assert_contains(diagnosis_text(&found, LANG_EN, true).text, "cannot go down");
    assert_contains(diagnosis_text(&found, LANG_EN, true).text, "right and up");
    assert_contains(diagnosis_text(&found, LANG_ZH, true).text, "没法向下走");
    assert_contains(diagnosis_text(&found, LANG_ZH, true).text, "向右上方");
}

RUN_TESTS(CASE(every_shape_on_the_board_is_mirrored), CASE(so_are_the_marks_and_faults_of_a_track),
          CASE(so_are_the_masks_of_a_board_whose_tiles_are_less_than_a_pixel),
          CASE(a_click_gives_the_tile_that_the_numbers_name),
          CASE(zoom_holds_the_tile_under_the_pointer_and_a_pan_carries_it),
          CASE(the_top_edge_of_an_area_is_its_last_row), CASE(the_hare_is_steered_up_the_screen),
          CASE(the_magnifier_slopes_as_the_board_does),
          CASE(the_compass_points_the_way_that_a_line_runs),
          CASE(a_diagnosis_says_up_and_down_as_the_picture_has_them))
