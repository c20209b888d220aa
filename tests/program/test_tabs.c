/* The three tabs, and what a newcomer meets in them. */
#include "scene/keys.h"
#include "support/driver.h"
#include "view/board/legend.h"

static int controls_on_show(const app *a) {
    int count = 0;
    for (int i = 0; i < a->screen.controls.count; i++)
        count += a->screen.controls.items[i].command.id != 0;
    return count;
}

TEST(chase_opens_first_and_has_none_of_the_figures_controls) {
    app *a = open_app("");
    app_offer_welcome(a, true);
    assert_int_equal(a->tab, TAB_CHASE);
    assert_in_range(controls_on_show(a), 1, 18);
    assert_null(find_text(a, "Label"));
    assert_int_equal(click_label(a, "Screenshot").kind, REQUEST_PNG);
    click_label(a, "Figure");
    assert_null(find_text(a, "Compare"));
    assert_non_null(find_text(a, "Label"));
    close_app(a);
}

static app *on_tab(const char *settings, tab shown) {
    app *a = open_app(settings);
    act(a, (ui_command){ACT_TAB, (int32_t)shown, 0});
    return a;
}

TEST(every_shortcut_does_the_same_from_every_tab) {
    for (action_id id = 0; id < ACT_COUNT; id++) {
        const uint32_t bound = ACTIONS[id].bound[0];
        /* On the list of lessons, these two are the list's. */
        if (!bound || id == ACT_PLACE || id == ACT_DRAG)
            continue;
        app *expected = on_tab("step=3 mark=1,1", TAB_CHASE);
        const request_kind wanted = press_key(expected, bound & 0xFFFFFF, bound >> 24).kind;
        for (tab from = 0; from < TAB_COUNT; from++) {
            app *a = on_tab("step=3 mark=1,1", from);
            assert_int_equal(press_key(a, bound & 0xFFFFFF, bound >> 24).kind, wanted);
            const scene own = app_scene(a);
            const scene other = app_scene(expected);
            if ((id != ACT_INSPECTOR && !scene_equals(&own, &other)) ||
                a->tool.mode != expected->tool.mode ||
                a->tool.gesture.kind != expected->tool.gesture.kind ||
                a->prompt.open != expected->prompt.open ||
                a->course.open != expected->course.open || a->popup.menu != expected->popup.menu)
                fail_msg("%s differs on tab %d", ACTIONS[id].name, from);
            if (ACTIONS[id].home != ON_ANY_TAB)
                assert_int_not_equal(a->tab, TAB_LEARN);
            close_app(a);
        }
        close_app(expected);
    }
}

TEST(a_page_waits_while_another_tab_is_on_show) {
    app *a = open_app("");
    click_label(a, "Learn");
    click_label(a, "The nearer of two tiles");
    click_label(a, "Skip");
    click_label(a, "Chase");
    assert_int_equal(app_page(a).lesson, NO_LESSON);
    click_label(a, "Learn");
    assert_contains(app_title(a).text, "The nearer of two tiles, page 2");
    click_label(a, "Learn");
    assert_non_null(find_text(a, "page 2 of"));
    press_key(a, CODE_ENTER, 0);
    assert_contains(app_title(a).text, "The nearer of two tiles, page 2");
    close_app(a);
}

TEST(the_arithmetic_is_one_click_away_until_the_course_has_taught_it) {
    app *a = open_app("step=3");
    assert_non_null(find_text(a, "diagonal"));
    assert_null(find_text(a, "e′"));
    const request wanted = click_label(a, "Show the arithmetic");
    assert_int_equal(wanted.kind, REQUEST_REMEMBER_ARITHMETIC);
    assert_int_equal(wanted.value, true);
    assert_non_null(find_text(a, "e′"));
    close_app(a);

    a = open_app("step=3");
    progress made = {0};
    for (int lesson = 0; lesson_part(lesson) == 1; lesson++)
        made.solved[lesson] = (1U << lesson_page_count(lesson)) - 1;
    app_restore_progress(a, &made);
    assert_non_null(find_text(a, "e′"));
    app_restore_arithmetic(a, false);
    assert_null(find_text(a, "e′"));
    close_app(a);
}

TEST(two_clicks_are_no_unsaved_work_but_a_wall_is) {
    app *a = open_app("");
    click_tile(a, T(2, 2));
    click_tile(a, T(9, 4));
    assert_null(find_text(a, "Unsaved"));
    press_key(a, 'w', 0);
    click_tile(a, T(5, 9));
    assert_non_null(find_text(a, "Unsaved"));

    const scene saved = app_scene_to_save(a);
    app_mark_saved(a, app_document(a, 0).id, &(scene_file){.path = "a.scene"}, &saved);
    press_key(a, 'w', 0);
    assert_null(find_text(a, "Unsaved"));
    click_tile(a, T(3, 3));
    click_tile(a, T(9, 4));
    assert_non_null(find_text(a, "Unsaved"));
    close_app(a);
}

TEST(a_scenes_language_is_only_its_figures) {
    app *a = open_app("");
    scene chinese = scene_with("lang=zh");
    problem error;
    chinese.origin[KEY_LANG] = 1;
    assert_true(app_open(a, &(opened_scene){.scene = &chinese}, &error));
    assert_int_equal(app_language(a), LANG_EN);
    click_label(a, "Figure");
    assert_non_null(find_text(a, "步"));
    assert_int_equal(app_scene(a).figure.lang, LANG_ZH);
    close_app(a);

    a = app_create(&(opened_scene){.scene = &chinese}, (appearance){0}, fonts_metrics(test_fonts()),
                   &error);
    assert_int_equal(app_language(a), LANG_EN);
    close_app(a);
    scene_free(&chinese);

    a = open_app("");
    act(a, (ui_command){ACT_LANGUAGE, 0, LANG_ZH});
    assert_int_equal(app_scene(a).figure.lang, LANG_ZH);
    assert_int_equal(app_scene_to_save(a).figure.lang, AUTOMATIC);
    close_app(a);
}

TEST(the_question_about_walls_is_answered_or_declined) {
    const wall_question asked = {2, {{{"X"}, {"X"}, true}, {{"o"}, {"o"}, false}}};
    app *a = open_app("");
    app_ask_walls(a, "maze.txt", &asked);
    assert_non_null(find_text(a, "maze.txt"));
    assert_int_equal(press_key(a, CODE_ESCAPE, 0).kind, REQUEST_NONE);
    assert_null(find_text(a, "maze.txt"));
    app_ask_walls(a, "maze.txt", &asked);
    click_label(a, "X");
    click_label(a, "o");
    const request wanted = press_key(a, CODE_ENTER, 0);
    assert_int_equal(wanted.kind, REQUEST_OPEN_WITH_WALLS);
    assert_string_equal(wanted.text, "o");
    close_app(a);
}

TEST(a_double_click_in_the_figure_leaves_the_chase_alone) {
    app *a = on_tab("", TAB_FIGURE);
    click_tile(a, T(9, 4));
    click_tile(a, T(9, 4));
    assert_contains(app_title(a).text, "(20,2) to (4,24)");
    close_app(a);
}

TEST(a_figures_colours_are_not_remembered_but_the_windows_are) {
    app *a = on_tab("", TAB_FIGURE);
    assert_int_equal(choose(a, "Dark>Light").kind, REQUEST_NONE);
    assert_int_equal(app_scene(a).figure.theme, THEME_LIGHT);
    act(a, (ui_command){ACT_MENU, MENU_MAIN, 0});
    assert_int_equal(choose(a, "View and language>Print").kind, REQUEST_REMEMBER_THEME);
    close_app(a);
}

TEST(a_blocked_chase_names_a_method_that_goes_round) {
    app *a = open_app("size=5x3 start=0,1 end=4,1");
    press_key(a, 'w', 0);
    click_tile(a, T(1, 1));
    press_key(a, 'w', 0);
    assert_non_null(find_text(a, "choose Hunt"));
    choose(a, "More>Hunt");
    assert_null(find_text(a, "choose Hunt"));
    close_app(a);
}

TEST(a_notice_leaves_the_legend_in_sight) {
    for (int width = 800; width <= 1400; width += 300) {
        app *a = open_app("");
        resize(a, width, 700, 1);
        app_tell(a, "notice.restored", "");
        const box text = find_text(a, "Restored")->area;
        assert_true(text.y + text.h < a->screen.layout.legend.y - LEGEND_LINE / 2.0);
        close_app(a);
    }
}

RUN_TESTS(CASE(a_notice_leaves_the_legend_in_sight),
          CASE(a_double_click_in_the_figure_leaves_the_chase_alone),
          CASE(a_figures_colours_are_not_remembered_but_the_windows_are),
          CASE(a_blocked_chase_names_a_method_that_goes_round),
          CASE(chase_opens_first_and_has_none_of_the_figures_controls),
          CASE(every_shortcut_does_the_same_from_every_tab),
          CASE(a_page_waits_while_another_tab_is_on_show),
          CASE(the_arithmetic_is_one_click_away_until_the_course_has_taught_it),
          CASE(two_clicks_are_no_unsaved_work_but_a_wall_is),
          CASE(a_scenes_language_is_only_its_figures),
          CASE(the_question_about_walls_is_answered_or_declined))
