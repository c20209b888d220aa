#include "support/driver.h"

#include "draw/paragraph.h"
#include "simulation/playhead.h"
#include "view/figure/figure.h"
#include "view/inspector/inspector.h"
#include "view/inspector/magnifier.h"
#include "view/inspector/plot.h"

static void strip_spaces(buffer *all, const char *text) {
    for (; *text; text++)
        if (*text != ' ')
            buffer_add(all, text, 1);
}

/* Colours and wrapping break a text into pieces, so this ignores spaces and where pieces end. */
static bool list_says(const draw_list *list, const char *words) {
    buffer all = {0};
    buffer wanted = {0};
    for (size_t i = 0; i < draw_count(list); i++)
        if (draw_at(list, i)->kind == DRAW_TEXT)
            strip_spaces(&all, draw_data(list, draw_at(list, i)));
    strip_spaces(&wanted, words);
    const bool found = strstr(buffer_text(&all), buffer_text(&wanted)) != NULL;
    buffer_free(&all);
    buffer_free(&wanted);
    return found;
}

static app *open_inspector(const char *settings) {
    app *a = open_app(settings);
    app_restore_arithmetic(a, true);
    return a;
}

static void expect(app *a, const char *words) {
    if (!list_says(app_draw(a), words))
        fail_msg("%s: the inspector lacks %s", app_title(a).text, words);
}

static void open_page(app *a, inspector_page label) {
    click_at(a, box_centre(a->screen.layout.inspector.tabs[label]));
}

TEST(it_leads_with_the_arithmetic_and_the_rest_is_a_click_away) {
    app *a = open_inspector("step=12 compare=basic");
    expect(a, "Step 12 of 22: diagonal");
    expect(a, "−22 + 32 = 10 which is ≥ 0, so step aside");
    expect(a, "10 − 44 = −34");
    assert_null(find_text(a, "8/11"));
    assert_null(find_text(a, "28.63"));
    open_page(a, PAGE_TILES);
    expect(a, "d 0 8/11 −3/11 e −1/2 5/22 −17/22 e′ −22 10 −34");
    open_page(a, PAGE_TOTALS);
    expect(a, "Bresenham 22 28.63 0.37 Basic 22 28.63 3.53 They part at step 2.");
    click_at(a, box_centre(a->screen.layout.inspector.forms[FORM_D]));
    expect(a, "0 + 8/11 = 8/11 which is ≥ ½, so step aside");
    press_key(a, 'i', 0);
    assert_null(find_text(a, "so step aside"));
    close_app(a);
}

TEST(a_figure_has_the_steps_numbers_and_no_tabs) {
    static const char *const shown[] = {"−22 + 32 = 10", "d 0 8/11 −3/11 e −1/2 5/22 −17/22",
                                        "dx₁ = 3/11",    "dx₂ = 8/11",
                                        "28.63 0.37",    "They part at step 2.",
                                        "trade places"};
    app *a = open_inspector("compare=basic show=inspector");
    figure_layout layout;
    problem error;
    assert_true(figure_lay_out(&layout, &a->editor.document.scene.figure, app_simulation(a),
                               a->screen.metrics, &error));
    figure_draw(&layout, playhead_at(12), &a->editor.playback.job, &a->screen.list);
    for (int i = 0; i < COUNT(shown); i++)
        if (!list_says(&a->screen.list, shown[i]))
            fail_msg("the figure lacks %s", shown[i]);
    assert_false(list_says(&a->screen.list, "Totals"));
    close_app(a);
}

TEST(delta_x_is_always_horizontal) {
    app *a = open_inspector("");
    expect(a, "Δx = 16 The distance across");
    expect(a, "−Δy e′ = −22");
    expect(a, "trade places");
    act(a, (ui_command){ACT_SET, KEY_FORM, FORM_E});
    expect(a, "Δx/Δy k = 8/11");
    close_app(a);
    a = open_inspector("form=d prey=flee compare=basic");
    resize(a, 800, 600, 1);
    expect(a, "trade places");
    close_app(a);
    a = open_inspector("start=0,0 end=7,2");
    expect(a, "−Δx e′ = −7");
    assert_null(find_text(a, "trade"));
    open_page(a, PAGE_TILES);
    expect(a, "dy₂ = 2/7");
    close_app(a);
}

TEST(a_full_sentence_stands_clear_of_the_magnifier) {
    app *a = open_app("step=3");
    resize(a, 800, 600, 1);
    const inspector *parts = &a->screen.layout.inspector;
    assert_true(parts->shown.is_plain);
    assert_true(parts->magnifier.y - (parts->sentence.y + parts->sentence.h) >= 10);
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
        {"method=basic step=2", "15 across, and 21 up or down"},
        {"start=0,0 end=6,1 method=float tie=stay step=3", "but the float is 0.000000030 > 0"}};
    for (int i = 0; i < COUNT(cases); i++) {
        app *a = open_inspector(cases[i][0]);
        expect(a, cases[i][1]);
        close_app(a);
    }
}

static quantity hover_over(app *a, const char *text) {
    const draw_command *found = find_text(a, text);
    assert_non_null(found);
    inspector_hover hover = {.pointer = box_centre(found->area)};
    mouse(a, EVENT_MOVE, hover.pointer, BUTTON_LEFT);
    const view v = app_view(a);
    draw_inspector(&v, &a->screen.layout.inspector, &hover);
    return hover.lit;
}

static void paint_wall(app *a, tc_tile from, tc_tile to) {
    editor_apply(&a->editor, (scene_edit){EDIT_STROKE, .stroke = {from, to, true}});
    finish_work(a);
}

TEST(a_blocked_end_explains_the_refused_step_and_the_longer_chase) {
    app *a = open_inspector("size=14x8 start=1,2 end=12,5 compare=astar step=4");
    paint_wall(a, T(7, 1), T(7, 6));
    expect(a, "Step 4 of 11");
    press_key(a, CODE_END, 0);
    expect(a, "Blocked after step 5");
    expect(a, "A* runs on to step 11");
    expect(a, "−3 + 6 = 3 which is ≥ 0, so step aside but the wall at (7, 4) is in the way");
    assert_false(list_says(app_draw(a), "stay straight"));
    assert_int_equal(hover_over(a, "The error, in"), QUANTITY_INTEGER);
    assert_non_null(find_text(a, "e′ = 3")); /* on the board */
    close_app(a);
}

/* Whatever the rules, the wall that the chase recorded must be one that the refused step meets. */
TEST(every_refused_step_leads_into_its_wall) {
    static const char *const methods[] = {"bresenham", "basic", "float", "intercept"};
    static const char *const rules[] = {"replan=moved", "replan=always", "replan=never"};
    int refused = 0;
    for (int i = 0; i < 240; i++) {
        app *a =
            open_inspector(phrase_of("start=%d,%d method=%s %s tie=symmetric prey-moves=N*%d~E",
                                     i % 29, i % 7, methods[i % 4], rules[i % 3], 1 + i % 11)
                               .text);
        paint_wall(a, T(0, 8 + i % 3), T(29, 8 + i % 3));
        view v = app_view(a);
        for (int32_t step = 0; step <= v.sim->steps; step++) {
            v.playhead = playhead_at(step);
            const decision shown = decision_shown(&v);
            const decision made = decision_explained(&v);
            const tc_tile at = tc_chase_path(v.sim->chase)[step];
            tc_tile wall;
            assert_int_equal(made.refused, decision_wall(&v, &shown, &wall));
            if (made.refused)
                assert_tile(wall, T(at.col + made.moved.col, at.row + made.moved.row));
            refused += made.refused;
        }
        close_app(a);
    }
    assert_true(refused > 240);
}

TEST(the_plot_has_a_scale_and_takes_clicks) {
    app *a = open_inspector("");
    open_page(a, PAGE_PLOT);
    expect(a, "step 0 step 22 0 30 −10");
    const box plot = plot_bars(a->screen.layout.inspector.plot);
    click_at(a, (point){plot.x + plot.w * 7.9 / 23, box_centre(plot).y});
    assert_int_equal(player_step(&a->editor.playback.player), 7);
    close_app(a);
}

static void tab_to(app *a, action_id id, int32_t target) {
    const ui *controls = &a->screen.controls;
    for (int i = 0; i <= MAX_WIDGETS; i++) {
        const widget *focused = ui_focused(controls);
        if (focused && focused->command.id == (int32_t)id && focused->command.target == target)
            return;
        press_key(a, CODE_TAB, 0);
    }
    fail_msg("Tab never reaches action %d", id);
}

TEST(the_keyboard_alone_copies_the_whole_function) {
    app *a = open_inspector("");
    resize(a, 800, 600, 1);
    tab_to(a, ACT_PAGE, PAGE_CODE);
    press_key(a, CODE_ENTER, 0);
    expect(a, "x -= 1; error -= 2 * dy;");
    tab_to(a, ACT_WHOLE_FUNCTION, 0);
    press_key(a, CODE_ENTER, 0);
    tab_to(a, ACT_CODE_LANGUAGE, CODE_IN_PYTHON);
    press_key(a, CODE_ENTER, 0);
    expect(a, "def chase(");
    tab_to(a, ACT_CODE_LOOP, LOOP_TEXTBOOK);
    press_key(a, CODE_ENTER, 0);
    expect(a, "if p >= 0:");
    tab_to(a, ACT_COPY_FUNCTION, 0);
    const request copy = press_key(a, CODE_ENTER, 0);
    assert_true(copy.kind == REQUEST_COPY_TEXT && copy.value);
    assert_contains(copy.text, "if p >= 0:");
    assert_contains(copy.text, "sys.exit(main())");
    close_app(a);
}

TEST(hovering_explains_a_thing_and_names_it_for_the_board) {
    app *a = open_inspector("step=12 hide=legend");
    assert_int_equal(hover_over(a, "Δy = 22"), QUANTITY_DY);
    expect(a, "how many rows the line crosses");
    assert_int_equal(hover_over(a, "32"), QUANTITY_DX);
    expect(a, "grows by twice the shorter distance, Δx");
    open_page(a, PAGE_TILES);
    assert_int_equal(hover_over(a, "tested"), QUANTITY_INTEGER);
    assert_non_null(find_text(a, "e′ = 10")); /* on the board */
    open_page(a, PAGE_CODE);
    assert_int_equal(hover_over(a, "x -= 1"), QUANTITY_DIAGONAL);
    expect(a, "Step aside by one column");
    send_event(a, (event){.kind = EVENT_LEAVE});
    assert_false(list_says(app_draw(a), "Step aside by one column"));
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
    const inspector_context c = context_of(&v, decision_at(&v, step), NULL);
    draw_magnifier(&c, a->screen.list.clip);
    const bool wide = abs(line.col) > abs(line.row);
    const tc_tile from = tc_chase_path(app_simulation(a)->chase)[step - 1];
    const double part = (double)step / app_simulation(a)->steps;
    const double crossing =
        wide ? 15 + line.row * part - from.row : 15 + line.col * part - from.col;
    const double sign = (wide ? line.row : line.col) > 0 ? 1 : -1;
    const double origin = side - sign * side / 2;
    for (int diagonal = 0; diagonal <= 1; diagonal++) {
        const path_node *bar = stroke_in(&a->screen.list, diagonal ? v.theme->dy1 : v.theme->dy2);
        assert_near(wide ? bar[0].y : bar[0].x, origin + diagonal * sign * side, 0.01);
        assert_near(wide ? bar[1].y : bar[1].x, origin + crossing * side, 0.01);
        assert_true(((wide ? bar[0].x : bar[0].y) > side) == ((wide ? line.col : line.row) > 0));
    }
}

TEST(the_magnifier_is_to_scale_in_all_eight_directions) {
    static const tc_tile lines[] = {{11, 8},   {8, 11},   {-8, 11}, {-11, 8},
                                    {-11, -8}, {-8, -11}, {8, -11}, {11, -8}};
    for (int i = 0; i < COUNT(lines); i++) {
        app *a = open_inspector(
            phrase_of("start=15,15 end=%d,%d", 15 + lines[i].col, 15 + lines[i].row).text);
        for (int32_t step = 1; step <= app_simulation(a)->steps; step++)
            check_magnifier(a, lines[i], step);
        close_app(a);
    }
}

TEST(chinese_lines_never_start_with_punctuation) {
    app *a = open_inspector("");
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

RUN_TESTS(CASE(it_leads_with_the_arithmetic_and_the_rest_is_a_click_away),
          CASE(a_figure_has_the_steps_numbers_and_no_tabs), CASE(delta_x_is_always_horizontal),
          CASE(a_full_sentence_stands_clear_of_the_magnifier),
          CASE(special_steps_have_their_own_words),
          CASE(a_blocked_end_explains_the_refused_step_and_the_longer_chase),
          CASE(every_refused_step_leads_into_its_wall), CASE(the_plot_has_a_scale_and_takes_clicks),
          CASE(the_keyboard_alone_copies_the_whole_function),
          CASE(hovering_explains_a_thing_and_names_it_for_the_board),
          CASE(the_magnifier_is_to_scale_in_all_eight_directions),
          CASE(chinese_lines_never_start_with_punctuation))
