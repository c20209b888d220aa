/* A figure's tiles, size and panels, held to arithmetic of the test's own. */
#include "support/picture.h"

#include "draw/paragraph.h"
#include "draw/rich_text.h"
#include "simulation/playhead.h"
#include "view/figure/still.h"
#include "view/figure/tiles.h"

#include <stdio.h>

static bool try_picture(picture *p, const char *settings) {
    if (!try_laying_out(p, scene_with(settings)))
        return false;
    if (!p->layout.panels.count) {
        figure_draw(&p->layout, playhead_at(p->sim->steps / 2), &(chase_job){0}, &p->list);
        return true;
    }
    still made;
    assert_true(still_begin(&made, &p->shown.figure, p->sim, NULL, p->layout.metrics, &p->error));
    while (!made.is_drawn)
        assert_true(still_advance(&made, &p->error));
    p->list = made.list;
    made.list = (draw_list){0};
    still_free(&made);
    return true;
}

static void open_picture(picture *p, const char *settings) {
    if (!try_picture(p, settings))
        fail_msg("%s: %s", settings, p->error.text);
}

static sentence text_within(const draw_list *list, box area) {
    buffer all = {0};
    double y = NAN;
    for (size_t i = 0; i < draw_count(list); i++) {
        const draw_command *text = draw_at(list, i);
        if (text->kind != DRAW_TEXT || !box_has(area, box_centre(text->area)))
            continue;
        buffer_printf(&all, "%s%s", all.size && text->area.y != y ? "|" : "",
                      (const char *)draw_data(list, text));
        y = text->area.y;
    }
    sentence joined;
    snprintf(joined.text, sizeof joined.text, "%s", buffer_text(&all));
    buffer_free(&all);
    return joined;
}

static sentence heading_text(const picture *p, int index) {
    return text_within(&p->list, figure_panel_heading(&p->layout, index));
}

static bool is_whole(double pixels) {
    return fabs(pixels - round(pixels)) < 1e-6;
}

static void check_boards(const picture *p) {
    const figure_layout *layout = &p->layout;
    for (int i = 0; i == 0 || i < layout->panels.count; i++) {
        const camera cam = figure_panel_camera(layout, i);
        const box board = cam.viewport;
        assert_true(board.x >= 0 && board.x + board.w <= layout->width);
        assert_true(board.y >= 0 && board.y + board.h <= layout->legend.y);
        assert_true(is_whole(board.x * layout->scale) && is_whole(board.y * layout->scale));
        assert_true(cam.gap == 0 || is_whole(cam.tile * layout->scale));
        assert_true(box_empty(box_overlap(board, layout->inspector.panel)));
        for (int j = 0; j < i; j++)
            assert_true(box_empty(box_overlap(board, figure_panel_camera(layout, j).frame)));
    }
}

#define PICK(seed, ...)                                                                            \
    ((const char *[]){__VA_ARGS__})[random_below(seed, COUNT(((const char *[]){__VA_ARGS__})))]

TEST(any_width_is_exact_and_its_text_fits) {
    uint64_t seed = 11;
    int drawn = 0;
    for (int round = 0; round < 300; round++) {
        const int width = 200 + random_below(&seed, 1400);
        const int quarters = 2 + random_below(&seed, 9);
        const char *parts[6];
        parts[0] = PICK(&seed, "", "crop=yes", "size=9x5", "size=300x40", "area=3,6~18,15");
        parts[1] = PICK(&seed, "", "show=inspector", "panels=0-3", "panels=0,2,last columns=2",
                        "panels=compare compare=astar", "panels=0-7");
        parts[2] = PICK(&seed, "", "", "text-size=10", "text-size=24");
        parts[3] = PICK(&seed, "lang=en", "lang=zh");
        parts[4] = PICK(&seed, "form=integer", "form=d", "method=basic");
        parts[5] = PICK(&seed, "", "caption=The~fox~takes~the~nearer~of~two~tiles");
        char settings[256];
        snprintf(settings, sizeof settings, "width=%d scale=%d.%02d %s %s %s %s %s %s", width,
                 quarters / 4, quarters % 4 * 25, parts[0], parts[1], parts[2], parts[3], parts[4],
                 parts[5]);
        picture p;
        if (try_picture(&p, settings)) {
            drawn++;
            assert_int_equal(figure_pixels(&p.layout).x, (width * quarters + 2) / 4);
            check_boards(&p);
            check_text_layout(&p.list, 0, settings);
        } else {
            assert_contains(p.error.text, "not fit a width");
        }
        close_picture(&p);
    }
    assert_true(drawn > 270);
}

/* In pixels, once the picture is shown that wide. */
static double smallest_type(const char *settings, double shown_width) {
    picture p;
    open_picture(&p, settings);
    double least = INFINITY;
    for (size_t i = 0; i < draw_count(&p.list); i++)
        if (draw_at(&p.list, i)->kind == DRAW_TEXT)
            least = fmin(least, draw_at(&p.list, i)->text.size * shown_width / p.layout.width);
    close_picture(&p);
    return least;
}

TEST(type_stays_readable_when_a_page_shrinks_the_picture) {
    assert_true(smallest_type("width=700 show=inspector", 360) >= 9);
    assert_true(smallest_type("width=700 show=inspector lang=zh", 360) >= 9);
    assert_true(smallest_type("size=256x257", 700) >= 9);
    assert_true(smallest_type("size=4096x4096", 700) >= 9);
}

TEST(text_size_changes_the_type_and_not_the_tiles) {
    picture p;
    open_picture(&p, "text-size=18 scale=2");
    assert_near(TYPE_NOTE * p.layout.scale, 36, 1e-9);
    assert_near(p.layout.cam.tile * p.layout.scale, 48, 1e-9);
    close_picture(&p);
}

TEST(larger_type_never_pushes_numbers_off_the_tiles_unasked) {
    picture p;
    open_picture(&p, "tile=54 method=astar show=search");
    assert_near(p.layout.cam.tile, 54, 1e-9);
    close_picture(&p);
}

TEST(many_large_boards_shrink_to_the_usual_width) {
    picture p;
    open_picture(&p, "size=4096x4096 start=0,0 end=4000,4000 panels=0-63");
    assert_true(figure_pixels(&p.layout).x <= 2048);
    close_picture(&p);
}

TEST(the_inspector_goes_below_a_narrow_figure) {
    picture p;
    open_picture(&p, "width=700 show=inspector");
    assert_true(p.layout.inspector.panel.y >= p.layout.legend.y + p.layout.legend.h);
    close_picture(&p);
    open_picture(&p, "width=1200 show=inspector");
    assert_true(p.layout.inspector.panel.x >= p.layout.cam.frame.w);
    close_picture(&p);
}

TEST(each_panel_is_headed_by_its_own_arithmetic) {
    picture p;
    open_picture(&p, "size=12x5 start=0,0 end=7,3 panels=0-6");
    assert_string_equal(heading_text(&p, 0).text, "Step 0: ready|e′ = −7");
    for (int step = 1, error = -7; step <= 6; step++) {
        const int tested = error + 6;
        const int after = tested >= 0 ? tested - 14 : tested;
        const phrase sum = phrase_of("e′ = %s + 6 = %s", phrase_typeset(phrase_int(error)).text,
                                     phrase_typeset(phrase_int(tested)).text);
        const phrase expected =
            tested >= 0 ? phrase_of("Step %d: diagonal|%s ≥ 0|e′ = %d − 14 = −%d", step, sum.text,
                                    tested, -after)
                        : phrase_of("Step %d: straight|%s < 0|e′ = −%d", step, sum.text, -after);
        assert_string_equal(heading_text(&p, step).text, expected.text);
        error = after;
    }
    close_picture(&p);
    open_picture(&p, "size=12x5 start=0,0 end=7,3 panels=2 form=d lang=zh");
    assert_string_equal(heading_text(&p, 0).text,
                        "第 2 步：斜走|d = 3/7 + 3/7 = 6/7 ≥ ½|d = 6/7 − 1 = −1/7");
    close_picture(&p);
    open_picture(&p, "size=5x5 start=0,0 end=4,3 panels=1 tile=12");
    assert_string_equal(heading_text(&p, 0).text, "Step 1|−4 + 6|= 2 ≥ 0|diagonal|2 − 8|e′ = −6");
    close_picture(&p);
    open_picture(&p, "size=8x4 start=0,3 end=7,0 panels=0-7 form=d width=700");
    assert_string_equal(heading_text(&p, 2).text,
                        "Step 2: diagonal|d = 3/7 + 3/7|= 6/7 ≥ ½|d = 6/7 − 1|= −1/7");
    close_picture(&p);
}

TEST(words_are_of_the_step_whose_candidates_are_drawn) {
    picture p;
    open_picture(
        &p, "size=8x4 start=0,3 end=7,0 form=d width=700 columns=2 show=candidates panels=1-4");
    assert_string_equal(heading_text(&p, 0).text,
                        "Next: step 2, diagonal|d = 3/7 + 3/7 = 6/7 ≥ ½|d = 6/7 − 1 = −1/7");
    assert_contains(text_within(&p.list, p.layout.cam.frame).text, "dy₂ = 6/7");
    close_picture(&p);
    open_picture(&p, "size=9x5 start=0,0 end=8,3 show=candidates,inspector width=700");
    assert_contains(text_within(&p.list, p.layout.legend).text, "Candidates for step 5");
    assert_contains(text_within(&p.list, p.layout.inspector.panel).text, "Next: step 5, straight");
    assert_contains(text_within(&p.list, p.layout.inspector.panel).text, "dy₂ = −1/8");
    assert_contains(text_within(&p.list, p.layout.cam.frame).text, "dy₂ = −1/8");
    close_picture(&p);
}

TEST(distances_keep_off_the_coordinates) {
    picture p;
    open_picture(&p, "size=8x4 start=0,3 end=7,0 width=700 columns=2 show=candidates panels=0-6");
    check_text_layout(&p.list, 0, "candidates at the edge");
    close_picture(&p);
}

TEST(tiles_without_gaps_fill_the_width) {
    for (int cols = 100; cols < 200; cols += 7) {
        picture p;
        open_picture(&p, phrase_of("size=%dx40 width=700", cols).text);
        assert_true(p.layout.cam.viewport.w * p.layout.scale > 590);
        close_picture(&p);
    }
}

/* Of the paths that are filled with that colour. */
static point middle_of(const draw_list *list, color fill) {
    point low = {INFINITY, INFINITY};
    point high = {0, 0};
    for (size_t i = 0; i < draw_count(list); i++) {
        const draw_command *path = draw_at(list, i);
        if (path->kind != DRAW_PATH || path->paint.fill != fill)
            continue;
        low = (point){fmin(low.x, path->area.x), fmin(low.y, path->area.y)};
        high = (point){fmax(high.x, path->area.x + path->area.w),
                       fmax(high.y, path->area.y + path->area.h)};
    }
    return point_lerp(low, high, 0.5);
}

TEST(the_star_and_the_fox_keep_to_their_small_tiles) {
    picture p;
    open_picture(&p, "size=200x60 start=0,0 end=199,59 width=700 hide=legend");
    const theme *colors = &THEMES[p.shown.figure.theme];
    assert_true(
        box_has(camera_tile(&p.layout.cam, (tc_tile){0, 0}), middle_of(&p.list, colors->text)));
    close_picture(&p);
    open_picture(&p, "size=8x4 start=0,3 end=7,0 panels=last tile=18 hide=legend");
    assert_true(
        box_has(camera_tile(&p.layout.cam, (tc_tile){7, 0}), middle_of(&p.list, colors->fur)));
    close_picture(&p);
}

TEST(values_and_step_numbers_have_different_swatches) {
    picture p;
    open_picture(&p, "size=8x4 start=0,3 end=7,0 theme=print show=numbers,values width=700");
    const sentence legend = text_within(&p.list, p.layout.legend);
    assert_contains(legend.text, "±");
    assert_ptr_equal(strchr(legend.text, '#'), strrchr(legend.text, '#'));
    close_picture(&p);
}

TEST(rich_text_leaves_no_character_alone_on_its_last_line) {
    draw_list list = {0};
    for (int width = 60; width < 400; width++) {
        draw_begin(&list, fonts_metrics(test_fonts()), width, 1000, 1);
        draw_rich(&list, list.clip, text_regular(TYPE_CAPTION, 1), NULL,
                  "[b|直线]离正前方的格子更近，所以狐狸笔直前进一列。", NULL);
        assert_contains(draw_data(&list, draw_at(&list, draw_count(&list) - 1)), "一列。");
    }
    draw_free(&list);
}

TEST(compared_panels_are_headed_by_their_results) {
    picture p;
    open_picture(&p, "compare=basic panels=compare");
    assert_string_equal(heading_text(&p, 0).text,
                        "Bresenham|Caught at step 22|Walked 28.63|Up to 0.37 off the line");
    assert_string_equal(heading_text(&p, 1).text,
                        "Basic|Caught at step 22|Walked 28.63|Up to 3.53 off the line");
    close_picture(&p);
}

TEST(notes_follow_the_step_of_each_panel) {
    picture p;
    open_picture(&p, "size=12x8 start=0,0 end=7,3 panels=0-4 label=@2-3~5,6~here");
    for (int i = 0; i <= 4; i++) {
        const sentence seen = text_within(&p.list, figure_panel_camera(&p.layout, i).frame);
        assert_int_equal(strstr(seen.text, "here") != NULL, i == 2 || i == 3);
    }
    close_picture(&p);
}

/* The fox runs along row 20 into a wall in column 6. */
static tile_range crop_with_wall(int32_t top, int32_t bottom) {
    scene shown = scene_with("size=40x40 start=2,20 end=10,20 crop=yes");
    for (int32_t row = top; row <= bottom; row++)
        tc_grid_set(shown.chase.grid, T(6, row), true);
    simulation *sim = simulate(&shown);
    const tile_range range = figure_tiles(&shown.figure, sim);
    simulation_release(sim);
    scene_free(&shown);
    return range;
}

TEST(a_crop_shows_where_a_short_wall_ends) {
    assert_tile(crop_with_wall(17, 21).first, T(1, 16));
    assert_tile(crop_with_wall(17, 21).count, T(11, 7));
    assert_tile(crop_with_wall(2, 38).count, T(11, 3));
}

TEST(a_crop_takes_in_the_notes_that_are_shown) {
    picture p;
    open_picture(&p, "start=5,5 end=8,6 crop=yes mark=@1~12,2~13,3");
    assert_tile(p.layout.tiles.first, T(4, 1));
    assert_tile(p.layout.tiles.count, T(11, 7));
    close_picture(&p);
    open_picture(&p, "start=5,5 end=8,6 crop=yes mark=12,2 hide=notes");
    assert_tile(p.layout.tiles.count, T(6, 4));
    close_picture(&p);
}

TEST(a_caption_leaves_no_character_alone_on_its_last_line) {
    static const struct {
        const char *text, *orphan;
    } captions[] = {{"狐狸每一步都走向离直线更近的格子", "子"},
                    {"狐狸每一步都走向离直线更近的格子。", "子。"},
                    {"The fox walks from tile A to tile B.", "B."},
                    {"Abcdefghijklmnopqrstuvwxyz", "z"}};
    draw_list list = {0};
    for (int i = 0; i < COUNT(captions); i++) {
        for (int width = 60; width < 320; width++) {
            draw_begin(&list, fonts_metrics(test_fonts()), width, 1000, 1);
            draw_paragraph(&list, list.clip, text_regular(TYPE_CAPTION, 1), captions[i].text);
            check_text_layout(&list, 0, captions[i].text);
            const char *last = draw_data(&list, draw_at(&list, draw_count(&list) - 1));
            assert_true(strlen(last) > strlen(captions[i].orphan));
            assert_string_equal(captions[i].text + strlen(captions[i].text) - strlen(last), last);
        }
    }
    draw_free(&list);
}

RUN_TESTS(CASE(any_width_is_exact_and_its_text_fits),
          CASE(type_stays_readable_when_a_page_shrinks_the_picture),
          CASE(text_size_changes_the_type_and_not_the_tiles),
          CASE(larger_type_never_pushes_numbers_off_the_tiles_unasked),
          CASE(many_large_boards_shrink_to_the_usual_width),
          CASE(the_inspector_goes_below_a_narrow_figure),
          CASE(each_panel_is_headed_by_its_own_arithmetic),
          CASE(words_are_of_the_step_whose_candidates_are_drawn),
          CASE(distances_keep_off_the_coordinates), CASE(tiles_without_gaps_fill_the_width),
          CASE(the_star_and_the_fox_keep_to_their_small_tiles),
          CASE(values_and_step_numbers_have_different_swatches),
          CASE(rich_text_leaves_no_character_alone_on_its_last_line),
          CASE(compared_panels_are_headed_by_their_results),
          CASE(notes_follow_the_step_of_each_panel), CASE(a_crop_shows_where_a_short_wall_ends),
          CASE(a_crop_takes_in_the_notes_that_are_shown),
          CASE(a_caption_leaves_no_character_alone_on_its_last_line))
