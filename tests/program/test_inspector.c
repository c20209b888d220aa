#include "support/driver.h"

#include "view/magnifier.h"

TEST(step_twelve_shows_its_exact_numbers) {
    static const char *const shown[] = {"Step 12 of 22: diagonal",
                                        "8/11",
                                        "−3/11",
                                        "−1/2",
                                        "5/22",
                                        "−17/22",
                                        "−22",
                                        "−34",
                                        "dy₁ = 3/11",
                                        "dy₂ = 8/11",
                                        "e′ = 10 ≥ 0",
                                        "28.63",
                                        "0.37",
                                        "3.53",
                                        "They part at step 2."};
    app *a = open_app("step=13 compare=basic");
    press_key(a, CODE_LEFT, 0);
    wait_ms(a, 1000);
    for (int i = 0; i < COUNT(shown); i++)
        if (!find_text(a, shown[i]))
            fail_msg("the inspector lacks %s", shown[i]);
    press_key(a, 'i', 0);
    assert_null(find_text(a, "Step 12"));
    close_app(a);
}

TEST(special_steps_have_their_own_words) {
    static const char *const cases[][2] = {
        {"step=0", "Every step moves one row"},
        {"start=0,0 end=4,1 step=2", "exactly between"},
        {"start=0,0 end=4,0 step=2", "along one row"},
        {"start=0,0 end=4,4 step=2", "45°"},
        {"step=last", "lands on the hare"},
        {"method=basic step=1", "Both the column and the row"},
        {"start=0,0 end=6,1 method=float tie=stay step=3", "0.000000030: slipped"}};
    for (int i = 0; i < COUNT(cases); i++) {
        app *a = open_app(cases[i][0]);
        if (!find_text(a, cases[i][1]))
            fail_msg("%s does not say %s", cases[i][0], cases[i][1]);
        close_app(a);
    }
}

TEST(the_plot_and_the_tabs_take_clicks) {
    app *a = open_app("");
    const box plot = a->screen.layout.inspector.plot;
    click_at(a, (point){plot.x + plot.w * 7.9 / 23, box_centre(plot).y});
    assert_int_equal(player_step(&a->editor.playback.player), 7);
    click_at(a, box_centre(a->screen.layout.inspector.tabs[FORM_D]));
    assert_non_null(find_text(a, "d += k;"));
    close_app(a);
}

static const path_node *stroke_in(const draw_list *list, color ink) {
    for (size_t i = 0; i < draw_count(list); i++)
        if (draw_at(list, i)->kind == DRAW_PATH && draw_at(list, i)->paint.stroke == ink)
            return draw_data(list, draw_at(list, i));
    fail_msg("no line has that colour");
}

/* Each bar must run from its tile's centre to where the true line is, as the board has them. */
static void check_magnifier(app *a, tc_tile line, int32_t step) {
    const double side = 100;
    draw_begin(&a->screen.list, a->screen.metrics, 2 * side, 2 * side, 1);
    const view v = app_view(a);
    const decision made = decision_at(&v, step);
    draw_magnifier(&v, a->screen.list.clip, &made);
    const bool wide = abs(line.col) > abs(line.row);
    const tc_tile from = tc_chase_path(app_simulation(a)->chase)[step - 1];
    const double part = (double)step / app_simulation(a)->steps;
    const double crossing =
        wide ? 15 + line.row * part - from.row : 15 + line.col * part - from.col;
    const double sign = (wide ? line.row : line.col) > 0 ? 1 : -1;
    const double origin = side - sign * side / 2;
    for (int diagonal = 0; diagonal <= 1; diagonal++) {
        const path_node *bar = stroke_in(&a->screen.list, diagonal ? v.theme->dy1 : v.theme->text);
        assert_near(wide ? bar[0].y : bar[0].x, origin + diagonal * sign * side, 0.01);
        assert_near(wide ? bar[1].y : bar[1].x, origin + crossing * side, 0.01);
        assert_true(((wide ? bar[0].x : bar[0].y) > side) == ((wide ? line.col : line.row) > 0));
    }
}

TEST(the_magnifier_is_to_scale_in_all_eight_directions) {
    static const tc_tile lines[] = {{11, 8},   {8, 11},   {-8, 11}, {-11, 8},
                                    {-11, -8}, {-8, -11}, {8, -11}, {11, -8}};
    for (int i = 0; i < COUNT(lines); i++) {
        app *a =
            open_app(phrase_of("start=15,15 end=%d,%d", 15 + lines[i].col, 15 + lines[i].row).text);
        for (int32_t step = 1; step <= app_simulation(a)->steps; step++)
            check_magnifier(a, lines[i], step);
        close_app(a);
    }
}

TEST(chinese_lines_never_start_with_punctuation) {
    app *a = open_app("");
    for (int width = 40; width < 200; width++) {
        draw_begin(&a->screen.list, a->screen.metrics, 1000, 1000, 1);
        draw_paragraph(&a->screen.list, (box){.w = width}, text_regular(13, 0),
                       "狐狸，追兔子。（误差）、直线！再来：一次？");
        for (size_t i = 0; i < draw_count(&a->screen.list); i++) {
            const phrase first = phrase_of(
                "%.3s", (const char *)draw_data(&a->screen.list, draw_at(&a->screen.list, i)));
            assert_null(strstr("，。）、！：？", first.text));
            assert_true(draw_at(&a->screen.list, i)->area.w <= width);
        }
    }
    close_app(a);
}

RUN_TESTS(CASE(step_twelve_shows_its_exact_numbers), CASE(special_steps_have_their_own_words),
          CASE(the_plot_and_the_tabs_take_clicks),
          CASE(the_magnifier_is_to_scale_in_all_eight_directions),
          CASE(chinese_lines_never_start_with_punctuation))
