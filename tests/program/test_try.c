/* The user's own program in the window, from its file to the pane, with no display. */
#include "support/driver.h"
#include "support/scratch.h"

#include "formats/scene_text.h"
#include "window/file_actions.h"

#include <SDL.h>

enum { MAX_TURNS = 120000 }; /* so that a hang is a failure */

typedef struct {
    app *app;
    file_actions *files;
} window;

static void write_chase(const char *first_error) {
    FILE *file = fopen("chase.sh", "w");
    assert_non_null(file);
    fprintf(file,
            "x=$1 y=$2 dx=$(($3 > $1 ? $3 - $1 : $1 - $3)) dy=$(($4 > $2 ? $4 - $2 : $2 - $4))\n"
            "sx=$(($3 > x ? 1 : -1)) sy=$(($4 > y ? 1 : -1)) steep=$((dy > dx))\n"
            "long=$((steep ? dy : dx)) short=$((steep ? dx : dy))\n"
            "e=$((%s)) left=$long\n"
            "echo $x $y\n"
            "while [ $left -gt 0 ]; do\n"
            "  e=$((e + 2 * short)) left=$((left - 1))\n"
            "  aside=$((e >= 0))\n"
            "  e=$((e - 2 * long * aside))\n"
            "  x=$((x + sx * (aside || !steep))) y=$((y + sy * (aside || steep)))\n"
            "  echo $x $y\n"
            "done\n",
            first_error);
    assert_int_equal(fclose(file), 0);
}

static void await_text(window w, const char *text) {
    for (int turns = 0; !find_text(w.app, text); turns++) {
        if (turns == MAX_TURNS / 10)
            fail_msg("\"%s\" never shows", text);
        finish_work(w.app);
        file_actions_update(w.files);
        SDL_Delay(5);
    }
    finish_work(w.app);
}

static window launch(void) {
    enter_scratch();
    app *a = open_app("size=17x14 start=0,0 end=7,3");
    const window w = {a, file_actions_create(a, test_fonts(), NULL)};
    assert_non_null(w.files);
    return w;
}

static void try_script(window w) {
    file_actions_try(w.files, (const char *const[]){"sh", "chase.sh", NULL});
}

static void quit(window w) {
    problem error;
    file_actions_stop(w.files);
    assert_true(file_actions_close(w.files, &error));
    close_app(w.app);
    leave_scratch();
}

static tc_tile tile_at(window w, int step) {
    return tc_chase_path(app_simulation(w.app)->chase)[step];
}

TEST(a_wrong_start_is_shown_named_and_mended_by_saving) {
    const window w = launch();
    write_chase("0");
    try_script(w);
    await_text(w, "Likely cause");
    assert_non_null(find_text(w.app, "Step 1 is the first wrong one"));
    assert_non_null(find_text(w.app, "Lesson: "));
    assert_tile(tile_at(w, 1), T(1, 1));
    check_text_layout(app_draw(w.app), 0, "the pane");

    act(w.app, (ui_command){ACT_DIRECTION, COMPASS_POINTS / 2 + 1, 0});
    const scene shown = app_scene(w.app);
    assert_true(shown.chase.end.col < shown.chase.start.col &&
                shown.chase.end.row < shown.chase.start.row);
    await_text(w, "first wrong one");

    write_chase("-long");
    await_text(w, "Every direction is right");
    click_tile(w.app, T(2, 12));
    click_tile(w.app, T(5, 3));
    await_text(w, "Every direction is right");
    assert_tile(tile_at(w, 2), T(3, 10));
    progress made = app_progress(w.app);
    const progress passed = made;
    progress_pass_own_loop(&made);
    assert_memory_equal(&made, &passed, sizeof made);
    assert_false(app_document(w.app, 0).unsaved);
    quit(w);
}

/* The shortest lines come first, and this start gets those right. */
TEST(nothing_is_called_right_that_a_later_line_could_fail) {
    const window w = launch();
    write_chase("long == 7 && short == 2 ? 0 : -long");
    try_script(w);
    while (w.app->own.results.right < COMPASS_POINTS) {
        finish_work(w.app);
        file_actions_update(w.files);
        SDL_Delay(1);
    }
    assert_non_null(find_text(w.app, "This line is right"));
    for (int i = 0; i < w.app->screen.controls.count; i++)
        assert_int_not_equal(w.app->screen.controls.items[i].command.id, ACT_DIRECTION);
    await_text(w, "37 of 45");
    assert_non_null(find_text(w.app, "Not every direction is right"));
    assert_non_null(widget_for(&w.app->screen.controls, (ui_command){ACT_DIRECTION, 0, 0}));
    quit(w);
}

TEST(the_input_is_shown_only_where_it_may_be_the_cause) {
    static const struct {
        const char *errors;
        bool shows_input;
    } cases[] = {{"SyntaxError: expected", false},
                 {"IndentationError: unexpected indent", false},
                 {"NameError: name", false},
                 {"ValueError: invalid literal", true},
                 {"File <string>, line 1 SyntaxError: invalid syntax", true}};
    for (int i = 0; i < COUNT(cases); i++) {
        const window w = launch();
        write_file("chase.sh", phrase_of("echo '%s' >&2; exit 1\n", cases[i].errors).text);
        try_script(w);
        await_text(w, "0 of 45");
        assert_int_equal(find_text(w.app, "This was typed") != NULL, cases[i].shows_input);
        assert_int_equal(find_text(w.app, "No run ended") != NULL, cases[i].shows_input);
        quit(w);
    }
}

TEST(a_small_window_shows_the_lesson_and_the_whole_compass) {
    const window w = launch();
    resize(w.app, 800, 600, 1);
    write_chase("0");
    try_script(w);
    await_text(w, "Likely cause");
    assert_non_null(find_text(w.app, "Yours, wrong"));
    assert_null(find_text(w.app, "Track"));
    const double fold = 500; /* where "More below" begins */
    const box lesson = find_widget(w.app, "Lesson: From d to e")->area;
    assert_true(lesson.h >= BUTTON_HEIGHT && lesson.y + lesson.h < fold);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const widget *knob =
            widget_for(&w.app->screen.controls, (ui_command){ACT_DIRECTION, way, 0});
        assert_true(knob->area.y + knob->area.h < fold);
        assert_ptr_equal(ui_hit(&w.app->screen.controls, box_centre(knob->area)), knob);
    }
    quit(w);
}

TEST(a_program_that_fails_shows_its_own_words) {
    const window w = launch();
    write_file("chase.sh", "seq 30 >&2; echo 'no [b|fox]' >&2; exit 3\n");
    try_script(w);
    await_text(w, "no [b|fox]");
    file_actions_try(w.files, (const char *const[]){"no-such-program", NULL});
    await_text(w, "It could not be run");
    quit(w);
}

TEST(a_hung_program_holds_up_neither_a_click_nor_quitting) {
    const window w = launch();
    write_file("chase.sh", ": >started; exec sleep 1000\n");
    try_script(w);
    for (int turns = 0; access("started", F_OK) != 0; turns++) {
        assert_true(turns < MAX_TURNS);
        file_actions_update(w.files);
        SDL_Delay(1);
    }
    click_tile(w.app, T(2, 12));
    click_tile(w.app, T(5, 3));
    assert_contains(app_title(w.app).text, "(2,12) to (5,3)");
    assert_non_null(find_text(w.app, "Running"));
    quit(w);
}

TEST(a_scene_has_the_tiles_but_never_the_command) {
    const window w = launch();
    write_chase("0");
    try_script(w);
    await_text(w, "first wrong one");
    const scene saved = app_scene_to_save(w.app);
    buffer text = {0};
    scene_write(&saved, &text);
    assert_contains(buffer_text(&text), "0,0 1,1 2,1");
    assert_null(strstr(buffer_text(&text), "chase.sh"));
    buffer_free(&text);

    file_actions_paste(w.files, "start = 3,3");
    await_text(w, "Show the arithmetic");
    assert_null(find_text(w.app, "chase.sh"));
    press_key(w.app, 'z', WITH_CTRL);
    assert_non_null(find_text(w.app, "chase.sh"));

    click_label(w.app, "Bresenham");
    assert_tile(tile_at(w, 1), T(1, 0));
    assert_null(app_simulation(w.app)->rival);
    choose(w.app, "More>sh chase.sh");
    assert_tile(tile_at(w, 1), T(1, 1));
    quit(w);
}

TEST(a_starter_never_replaces_a_file) {
    const window w = launch();
    write_file("chase.py", "mine");
    choose(w.app, "More>Write a starter program");
    const point at = box_centre(find_widget(w.app, "Python")->area);
    file_actions_handle(w.files, (event){.kind = EVENT_MOVE, .at = at});
    file_actions_handle(w.files, (event){.kind = EVENT_PRESS, .at = at});
    await_text(w, "runs again when you save");
    check_file_has("chase.py", "mine");
    check_file_has("chase-2.py", "def chase");
    quit(w);
}

TEST(the_compass_agrees_with_the_angle) {
    for (int32_t across = -4; across <= 4; across++) {
        for (int32_t down = -4; down <= 4; down++) {
            const double eighths = fmod(atan2(down, across) / atan(1) + 8, 8);
            const bool between = fabs(eighths - round(eighths)) > 1e-9;
            const int expected = between ? 2 * (int)eighths + 1 : 2 * (int)round(eighths);
            assert_int_equal(direction_of((test_line){T(5, 5), T(5 + across, 5 + down)}),
                             across || down ? expected : COMPASS_POINTS);
        }
    }
}

RUN_TESTS(CASE(a_wrong_start_is_shown_named_and_mended_by_saving),
          CASE(nothing_is_called_right_that_a_later_line_could_fail),
          CASE(the_input_is_shown_only_where_it_may_be_the_cause),
          CASE(a_small_window_shows_the_lesson_and_the_whole_compass),
          CASE(a_program_that_fails_shows_its_own_words),
          CASE(a_hung_program_holds_up_neither_a_click_nor_quitting),
          CASE(a_scene_has_the_tiles_but_never_the_command), CASE(a_starter_never_replaces_a_file),
          CASE(the_compass_agrees_with_the_angle))
