/* Plays every page of the course. The answers here were worked out apart from the program. */
#include "support/learner.h"

#include "base/assets.h"
#include "course/commands.h"

/* Moves, with a semicolon between them. A page that only asks for a button has no wrong one. */
static const struct {
    const char *lesson, *wrong, *right;
} ANSWERS[] = {
    {"basic", "", "run"},
    {"basic", "tile 3,3", "tile 1,0;tile 2,1;tile 3,1;tile 4,2;tile 5,2;tile 6,3;tile 7,3"},
    {"basic", "type 8", "type 7;type 3"},
    {"basic", "option 1;option 2", "option 3"},
    {"nearer", "tile 1,1", "tile 1,0;tile 2,1;tile 3,1"},
    {"nearer", "tile 4,1", "tile 4,2;tile 5,2;tile 6,3"},
    {"nearer", "type 2/7", "type 5/7"},
    {"nearer", "option 1;option 3", "option 2"},
    {"error-d", "type 7/2", "type 2/7"},
    {"error-d", "type 2/7", "type 8/14"},
    {"error-d", "type 0;type 3/7", "type -3/7"},
    {"error-d", "type 1/7", "type -1/7;type 1/7;type 3/7;type -2/7"},
    {"d-to-e", "slide 3", "slide 0"},
    {"d-to-e", "type 0", "type -1/2"},
    {"d-to-e", "tile 1,1", "tile 1,0;tile 2,1;tile 3,1"},
    {"integers", "option 1", "option 2"},
    {"integers", "slide 2;slide 3;slide 7", "slide 14"},
    {"integers", "option 1;option 2", "option 3"},
    {"integers", "type 3", "type -3;type -13;type -9"},
    {"loop", "blank 0 0;blank 0 2*dy - dx", "blank 0 -dx"},
    {"loop", "blank 0 dy;blank 1 dx", "blank 0 2*dy;blank 1 2*dx"},
    {"loop", "blank 0 -dx;blank 1 2*dy;blank 2 dx", "blank 2 2*dx"},
    {"directions", "", "run"},
    {"directions", "blank 0 abs(x1 - x)", "blank 1 sx;blank 2 abs(y1 - y);blank 3 sy"},
    {"directions", "option 1", "option 2"},
    {"directions", "blank 0 dy", "blank 1 -dy;blank 2 2*dx;blank 3 2*dy"},
    {"directions", "", "copy"},
    {"directions", "type 99", NULL}, /* a random line */
    {"books", "blank 0 -dx;blank 0 dy", "blank 0 dy+dy-dx"},
    {"books", "blank 0 2*dx;blank 1 dy", "blank 0 dx"},
    {"books", "", "run"},
    {"books", "option 1", "option 2"},
    {"books", "option 1;option 2", "option 3"},
    {"own", "type -3", "type -8;type 6;type 16"},
    {"own", "copy", "pass"},
    {"ties", "tile 4,0", "tile 2,0"},
    {"ties", "option 1", "option 2"},
    {"ties", "option 1;option 2", "option 3"},
    {"floats", "type 1/2", "type 0"},
    {"floats", "", "run"},
    {"floats", "tile 8,1", "tile 12,2"},
    {"wall", "option 1", "option 2"},
    {"wall", "tile 7,4", "tile 7,3"},
    {"wall", "tile 4,4", "tile 9,3"},
    {"search", "tile 0,0", "tile 2,0"},
    {"search", "tile 0,0", "tile 2,1;tile 1,1;tile 0,0"},
    {"search", "", "run"},
    {"search", "", "run"},
    {"hunt", "", "run"},
    {"hunt", "option 1;option 2", "option 3"},
    {"hunt", "tile 20,1", "tile 19,6"},
    {"pack", "option 1", "option 2"},
    {"pack", "type 5", "type 13"},
    {"pack", "tile 4,1;tile 5,2", "tile 3,2;tile 2,2;tile 2,1"},
    {"pack", "", "run"},
    {"pack", "option 1", "option 2"},
    {"replan", "option 1", "option 2"},
    {"replan", "type 2", "type -3"},
    {"replan", "option 1;option 3", "option 2"},
    {"replan", "option 1;option 2", "option 3"},
    {"intercept", "", "run"},
    {"intercept", "option 1", "option 2"},
    {"intercept", "", "run"},
    {"intercept", "", ""},
};

/* Each with its page in ANSWERS. It must be there, and on no page before. */
static const struct {
    const char *symbol;
    int page;
} FIRST_SHOWN[] = {{"Δx", 2}, {"Δy", 2},  {"dy₁", 5}, {"dy₂", 5}, {"d", 8},    {"k", 8},
                   {"e", 12}, {"e′", 16}, {"dx", 19}, {"dy", 19}, {"abs", 23}, {"sx", 23},
                   {"g", 44}, {"h", 44},  {"f", 44},  {"A*", 44}};

typedef struct {
    learner who;
    int page;
    bool seen[COUNT(FIRST_SHOWN)];
} reading;

static bool continues_name(const char *text) {
    return (*text >= 'a' && *text <= 'z') || strncmp(text, "′", 3) == 0 ||
           strncmp(text, "₁", 3) == 0 || strncmp(text, "₂", 3) == 0;
}

static bool has_symbol(const char *text, const char *symbol) {
    for (const char *at = text; (at = strstr(at, symbol)); at++)
        if ((at == text ||
             !strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'", at[-1])) &&
            !continues_name(at + strlen(symbol)))
            return true;
    return false;
}

static void read_screen(reading *r, const char *after) {
    const draw_list *list = app_draw(r->who.app);
    const phrase where =
        phrase_of("page %d (%s), after \"%s\"", r->page, ANSWERS[r->page].lesson, after);
    check_text_layout(list, 0, where.text);
    part_list parts = {0};
    app_describe_learn_tab(r->who.app, &parts);
    assert_false(parts.overflowed);
    for (size_t i = 0; i < draw_count(list); i++) {
        for (int s = 0; draw_at(list, i)->kind == DRAW_TEXT && s < COUNT(FIRST_SHOWN); s++) {
            const bool shown = has_symbol(draw_data(list, draw_at(list, i)), FIRST_SHOWN[s].symbol);
            if (shown && r->page < FIRST_SHOWN[s].page)
                fail_msg("%s: %s has not been introduced", where.text, FIRST_SHOWN[s].symbol);
            r->seen[s] |= shown && r->page == FIRST_SHOWN[s].page;
        }
    }
}

static void make_moves(reading *r, const char *moves) {
    while (*moves) {
        const phrase move = phrase_of("%.*s", (int)strcspn(moves, ";"), moves);
        if (r->who.app->course.page.solved)
            fail_msg("page %d is solved before \"%s\"", r->page, move.text);
        learner_move(r->who, move.text);
        read_screen(r, move.text);
        moves += strlen(move.text);
        moves += *moves == ';';
    }
}

/* e′ at the start and after three steps, from the nearest tile in each column. */
static phrase drill_answers(const chase_settings *board) {
    const int across = abs(board->end.col - board->start.col);
    const int down = abs(board->end.row - board->start.row);
    const int longer = across > down ? across : down;
    const int shorter = across + down - longer;
    int error[4];
    for (int step = 0; step < COUNT(error); step++)
        error[step] =
            2 * shorter * step - longer * (1 + 2 * ((2 * shorter * step + longer) / (2 * longer)));
    return phrase_of("type %d;type %d;type %d;type %d", error[0], error[1], error[2], error[3]);
}

static void play_page(reading *r) {
    const page *p = &r->who.app->course.page;
    if (!r->who.app->course.open)
        fail_msg("page %d: %s", r->page, p->error.text);
    assert_string_equal(LESSON_NAMES[p->id.lesson], ANSWERS[r->page].lesson);
    read_screen(r, "opening");
    make_moves(r, ANSWERS[r->page].wrong);
    if (*ANSWERS[r->page].wrong &&
        (p->solved || !page_has_feedback(p) || p->feedback.verdict == VERDICT_RIGHT))
        fail_msg("page %d does not object to a wrong answer", r->page);
    make_moves(r, ANSWERS[r->page].right ? ANSWERS[r->page].right
                                         : drill_answers(&p->scene.chase).text);
    if (!page_is_done(p))
        fail_msg("page %d does not accept the right answer: %s", r->page, p->feedback.text.text);
    learner_press(r->who, COURSE_CONTINUE);
}

static void play_course(const char *settings, bool by_keyboard, point window) {
    reading r = {.who = {open_app(settings), by_keyboard}};
    app *a = r.who.app;
    resize(a, window.x, window.y, 1);
    press_key(a, 'n', 0);
    for (r.page = 0; r.page < COUNT(ANSWERS); r.page++)
        play_page(&r);
    assert_false(a->course.open);
    for (int lesson = 0; lesson < lesson_count(); lesson++)
        assert_true(progress_has_lesson(&a->course.progress, lesson));
    assert_non_null(find_text(a, tr(app_language(a), "learn.again")));
    assert_null(find_text(a, tr(app_language(a), "course.start")));
    for (int s = 0; s < COUNT(FIRST_SHOWN); s++)
        if (!r.seen[s])
            fail_msg("page %d does not introduce %s", FIRST_SHOWN[s].page, FIRST_SHOWN[s].symbol);
    close_app(a);
}

TEST(in_english_by_mouse_in_the_smallest_window) {
    play_course("lang=en", false, (point){800, 600});
}

TEST(in_chinese_by_keyboard_in_the_smallest_window) {
    play_course("lang=zh theme=light", true, (point){800, 600});
}

TEST(in_english_by_keyboard) {
    play_course("lang=en", true, (point){1280, 800});
}

TEST(no_page_names_a_click_or_a_key_to_a_finger) {
    app *a = open_app("");
    hold_phone(a, (point){1024, 768});
    for (page_id id = {0, 0}; id.lesson < lesson_count(); id.lesson++) {
        for (id.page = 0; id.page < lesson_page_count(id.lesson); id.page++) {
            app_open_page(a, id);
            check_worded_for_touch(app_draw(a), LESSON_NAMES[id.lesson]);
        }
    }
    close_app(a);
}

TEST(by_keyboard_in_a_narrow_window) {
    play_course("lang=en", true, (point){500, 600});
}

TEST(in_chinese_by_mouse_in_a_large_window) {
    play_course("lang=zh", false, (point){1920, 1200});
}

static learner open_page(const char *lesson_name, int number) {
    const learner who = {open_app(""), false};
    int lesson = 0;
    while (strcmp(LESSON_NAMES[lesson], lesson_name) != 0)
        lesson++;
    act(who.app, (ui_command){ACT_LESSON, lesson, number - 1});
    return who;
}

TEST(show_me_solves_any_page_and_reset_undoes_it) {
    const learner who = open_page("basic", 1);
    const course *c = &who.app->course;
    while (c->open) {
        for (int presses = 0; question_of(&c->page)->show_me && !c->page.solved; presses++) {
            assert_true(presses < 8);
            learner_press(who, COURSE_SHOW_ME);
        }
        press_key(who.app, 'r', 0);
        assert_true(!c->page.solved || c->page.script.kind == KIND_END);
        assert_int_equal(c->page.feedback.verdict, VERDICT_NONE);
        learner_press(who, COURSE_CONTINUE);
    }
    close_app(who.app);
}

static bool runs_right(const page *p) {
    for (int i = 0; i < p->trail_count; i++) {
        assert_true(p->trails[i].run.understood);
        if (trail_first_miss(&p->trails[i]) || !trail_caught(&p->trails[i]))
            return false;
    }
    return true;
}

/* Each wrong choice must show on the board, with all the others right. */
TEST(the_fox_runs_the_code_as_it_was_filled_in) {
    static const struct {
        const char *lesson;
        int page;
    } pages[] = {{"loop", 1},       {"loop", 2},  {"loop", 3},
                 {"directions", 4}, {"books", 1}, {"books", 2}};
    for (int i = 0; i < COUNT(pages); i++) {
        const learner who = open_page(pages[i].lesson, pages[i].page);
        const page *p = &who.app->course.page;
        learner_press(who, COURSE_SHOW_ME);
        for (int index = 0; index < p->script.open_count; index++) {
            const blank open = *script_open_blank(&p->script, index);
            for (int tried = 1; tried <= open.count; tried++) {
                const int option = (open.right + tried) % open.count;
                learner_move(who, phrase_of("blank %d %s", index, open.options[option].text).text);
                if (runs_right(p) != (option == open.right))
                    fail_msg("%s %d: \"%s\"", pages[i].lesson, pages[i].page,
                             open.options[option].text);
            }
        }
        close_app(who.app);
    }
}

static const char *reply_to(learner who, const char *moves) {
    for (; *moves; moves += strspn(moves, ";")) {
        learner_move(who, phrase_of("%.*s", (int)strcspn(moves, ";"), moves).text);
        moves += strcspn(moves, ";");
    }
    rich_strip(who.app->course.page.feedback.text.text);
    return who.app->course.page.feedback.text.text;
}

TEST(a_reply_suits_the_answer_given) {
    static const struct {
        const char *lesson;
        int page;
        bool solves;
        const char *moves, *reply;
    } cases[] = {
        {"basic", 2, false, "tile 1,1;tile 2,1;tile 3,2;tile 4,2;tile 5,3;tile 4,3",
         "straight to the right"},
        {"error-d", 1, false, "type 0.286", "rounded"},
        {"error-d", 2, false, "type 0.29", "is 0.29 long"},
        {"error-d", 3, false, "type 4/7", "from the old row"},
        {"d-to-e", 2, true, "type -0.5", "starts at −½"},
        {"d-to-e", 2, true, "type -.50", "starts at −½"},
        {"d-to-e", 2, false, "type .-5", "Type a whole number"},
        {"integers", 3, false, "option 1", "3/7 × 7 = 3"},
        {"integers", 4, false, "type -5", "leaving out a 2"},
        {"integers", 4, false, "type -3;type -6", "leaving out a 2"},
        {"integers", 4, false, "type -3;type 1", "Good so far"},
        {"own", 1, false, "type -8;type 3", "left out the 2"},
        {"loop", 1, true, "blank 0 0 - (dx)", "is −½, times"},
        {"loop", 1, true, "blank 0 -dx-1", "not the usual way"},
        {"loop", 1, false, "blank 0 -7", "suits this line but not others"},
        {"loop", 1, false, "blank 0 9999999*99999999", "step 1 the fox steps aside too soon"},
        {"loop", 1, false, "blank 0 2dx", "does not run"},
        {"loop", 1, false, "blank 0 dx/0", "does not run"},
        {"loop", 1, false, "blank 0 error + l", "does not run"},
        {"loop", 3, true, "blank 0 -2*dx;blank 1 4*dy;blank 2 4*dx", "not the usual way"},
        {"loop", 3, false, "blank 0 2*dy - dx;blank 1 dy / dx;blank 2 1", "start comes to −1"},
        {"directions", 4, false, "blank 0 dy;blank 2 2*dx;blank 3 2*dy", "4 of 8 take the right"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const learner who = {open_page(cases[i].lesson, cases[i].page).app, true};
        assert_contains(reply_to(who, cases[i].moves), cases[i].reply);
        assert_int_equal(who.app->course.page.solved, cases[i].solves);
        close_app(who.app);
    }
}

TEST(no_page_shows_the_answer_to_what_comes_next) {
    learner who = open_page("loop", 1);
    assert_null(find_text(who.app, "2*"));
    close_app(who.app);
    who = open_page("own", 2);
    assert_null(find_text(who.app, "error"));
    close_app(who.app);
    who = open_page("d-to-e", 3);
    const int32_t *hidden = &who.app->course.page.scene.figure.hide;
    learner_move(who, "tile 1,1");
    assert_false(*hidden >> LAYER_LINE & 1);
    learner_move(who, "tile 1,0");
    assert_true(*hidden >> LAYER_LINE & 1);
    close_app(who.app);
}

TEST(the_port_is_shown_with_the_change_chosen) {
    static const char *const shown[][2] = {{"2*dy2 - dx2", "p >= 0"},
                                           {"0", "p >= 0"},
                                           {"2*dy2 - dx2", "p >  0"},
                                           {"dy2 - dx", "p >= 0"}};
    const learner who = open_page("books", 5);
    const page *p = &who.app->course.page;
    for (int option = 0; option < COUNT(shown); option++) {
        if (option > 0)
            learner_move(who, phrase_of("option %d", option).text);
        for (int i = 0; i < 2; i++)
            assert_string_equal(blank_text(p, &p->script.blanks[i]), shown[option][i]);
    }
    close_app(who.app);
}

TEST(a_books_numbers_are_under_the_columns_of_their_steps) {
    const learner who = open_page("books", 4);
    const course *c = &who.app->course;
    learner_move(who, "option 2");
    for (int small = 0; small < 2; small++) {
        resize(who.app, small ? 800 : 1280, small ? 600 : 800, 1);
        const double first = box_centre(find_text(who.app, "−10")->area).x;
        const double last = box_centre(find_text(who.app, "−12")->area).x;
        const tc_tile start = c->page.scene.chase.start;
        assert_true(fabs(first - camera_centre(&c->cam, (tc_tile){start.col + 1, 0}).x) < 1);
        assert_true(fabs(last - camera_centre(&c->cam, c->page.scene.chase.end).x) < 1);
    }
    close_app(who.app);
}

TEST(a_slider_is_solved_where_it_is_released) {
    app *a = open_page("integers", 2).app;
    const box track = widget_for(&a->screen.controls, (ui_command){.id = ANSWER_SLIDE})->track;
    const point answer = {track.x + track.w * 13 / 15, track.y}, end = {track.x + track.w, track.y};
    app_handle(a, (event){EVENT_PRESS, .at = answer});
    assert_int_equal(a->course.page.given.slider, 14);
    app_handle(a, (event){EVENT_RELEASE, .at = end});
    assert_false(progress_has_page(&a->course.progress, a->course.page.id));
    app_handle(a, (event){EVENT_PRESS, .at = end});
    app_handle(a, (event){EVENT_RELEASE, .at = answer});
    assert_true(a->course.page.solved);
    close_app(a);
}

TEST(a_double_click_turns_one_page_and_a_solved_page_reopens_solved) {
    const learner who = open_page("nearer", 3);
    const page *p = &who.app->course.page;
    learner_move(who, "type 5/7");
    const point at = box_centre(
        widget_for(&who.app->screen.controls, (ui_command){.id = COURSE_CONTINUE})->area);
    for (int clicks = 1; clicks <= 2; clicks++) {
        app_handle(who.app, (event){EVENT_PRESS, .at = at, .clicks = clicks});
        app_handle(who.app, (event){EVENT_RELEASE, .at = at});
    }
    assert_contains(app_title(who.app).text, "two tiles, page 4/4");
    learner_press(who, COURSE_BACK);
    assert_true(page_is_done(p));
    close_app(who.app);
}

TEST(a_double_tap_turns_one_page) {
    app *a = open_page("basic", 1).app;
    const page *p = &a->course.page;
    hold_phone(a, (point){1024, 768});
    const ui *controls = &a->screen.controls;
    const point at = box_centre(widget_for(controls, (ui_command){.id = COURSE_CONTINUE})->area);
    tap_at(a, at);
    wait_ms(a, 200);
    tap_at(a, (point){at.x + 9, at.y - 6});
    assert_int_equal(p->id.page, 1);
    wait_ms(a, 300);
    tap_at(a, at); /* later */
    assert_int_equal(p->id.page, 2);
    tap_at(a,
           box_centre(widget_for(controls, (ui_command){.id = COURSE_BACK})->area)); /* elsewhere */
    assert_int_equal(p->id.page, 1);
    close_app(a);
}

TEST(a_part_that_was_finished_before_its_optional_lessons_still_is) {
    progress made = progress_read("solved basic 1 2 3 4\nsolved nearer 1 2 3 4\n"
                                  "solved error-d 1 2 3 4\nsolved d-to-e 1 2 3\n"
                                  "solved integers 1 2 3 4\nsolved loop 1 2 3\n"
                                  "solved directions 1 2 3 4 5 6\n");
    assert_true(progress_has_part(&made, 1));
    assert_null(strstr(progress_write(&made).text, "own"));
    progress_pass_own_loop(&made);
    assert_contains(progress_write(&made).text, "solved own 2\n");
}

TEST(up_and_right_raise_a_slider_and_down_and_left_lower_it) {
    app *a = open_page("integers", 2).app;
    const uint32_t keys[] = {CODE_UP, CODE_RIGHT, CODE_DOWN, CODE_LEFT, CODE_DOWN};
    const int values[] = {2, 3, 2, 1, 1};
    for (int i = 0; i < COUNT(keys); i++) {
        press_key(a, keys[i], 0);
        assert_int_equal(a->course.page.given.slider, values[i]);
    }
    close_app(a);
}

TEST(the_function_is_copied_in_the_language_shown) {
    const learner who = open_page("directions", 5);
    learner_press(who, COURSE_COPY);
    request wanted;
    while ((wanted = app_take_request(who.app)).kind != REQUEST_COPY_TEXT)
        assert_int_not_equal(wanted.kind, REQUEST_NONE);
    assert_string_equal(wanted.text, asset_text("code/chase.c"));
    assert_null(strstr(who.app->course.page.feedback.text.text, "Copied"));
    app_text_copied(who.app, wanted.value);
    assert_non_null(strstr(who.app->course.page.feedback.text.text, "Copied"));
    close_app(who.app);
}

TEST(leaving_gives_back_the_users_own_scene) {
    app *a = open_app("size=9x6 start=1,1 end=7,4 method=basic step=2");
    const document_state before = app_document(a, 0);
    for (int lesson = 0; lesson < lesson_count(); lesson++) {
        act(a, (ui_command){.id = ACT_LESSON, .target = lesson});
        click_at(a, (point){900, 400});
        press_key(a, 'm', 0);
        press_key(a, 'z', WITH_CTRL);
        press_key(a, CODE_ESCAPE, 0);
        assert_false(a->course.open);
    }
    assert_int_equal(app_document_count(a), 1);
    assert_int_equal(app_document(a, 0).version, before.version);
    assert_int_equal(app_scene(a).figure.step, 2);
    close_app(a);
}

TEST(the_first_click_after_leaving_counts) {
    app *a = open_app("");
    click_label(a, "Learn");
    click_label(a, "Start the course");
    press_key(a, CODE_ESCAPE, 0);
    click_label(a, "Learn");
    assert_non_null(find_text(a, "Part one"));
    close_app(a);
}

TEST(a_tap_that_just_misses_a_small_wall_removes_it) {
    app *a = open_page("wall", 2).app;
    const course *c = &a->course;
    const tc_tile wall = {7, 3};
    app_set_platform(a, &(platform){.is_web_page = true});
    hold_phone(a, (point){360, 640});
    app_place_board(a, (box){0, 0, 348 * a->screen.scale, 256 * a->screen.scale});
    const point centre = camera_centre(&c->cam, wall);
    assert_true(c->cam.tile / 2 < 17 && tc_grid_wall(c->page.scene.chase.grid, wall));
    tap_at(a, (point){centre.x - 17, centre.y});
    assert_false(tc_grid_wall(c->page.scene.chase.grid, wall));
    close_app(a);
}

TEST(enter_goes_on_after_show_me_and_after_a_stray_arrow) {
    const learner who = {open_page("nearer", 4).app, true};
    learner_press(who, COURSE_SHOW_ME);
    press_key(who.app, CODE_RIGHT, 0);
    press_key(who.app, CODE_DOWN, 0);
    press_key(who.app, CODE_ENTER, 0);
    assert_contains(app_title(who.app).text, "The error d, page 1/4");
    close_app(who.app);
}

TEST(a_wrong_number_is_drawn_only_until_the_next_answer) {
    const learner who = open_page("error-d", 1);
    learner_move(who, "type 0.29");
    const size_t without_bar = draw_count(app_draw(who.app));
    learner_move(who, "type 7/2");
    learner_move(who, "type 0.29");
    assert_int_equal(draw_count(app_draw(who.app)), without_bar);
    close_app(who.app);
}

TEST(the_board_holds_still_from_page_to_page) {
    double tiles[4];
    for (int i = 0; i < COUNT(tiles); i++) {
        const learner who = open_page("basic", i + 1);
        app_draw(who.app);
        tiles[i] = who.app->course.cam.tile;
        assert_true(tiles[i] > 0 && tiles[i] == tiles[0]);
        close_app(who.app);
    }
}

TEST(progress_survives_being_written_and_read) {
    const learner who = open_page("nearer", 3);
    learner_move(who, "type 5/7");
    learner_press(who, COURSE_CONTINUE);
    const progress made = app_progress(who.app);
    assert_string_equal(progress_write(&made).text, "solved nearer 3\nat nearer 4\n");
    close_app(who.app);

    app *later = open_app("");
    const progress read =
        progress_read("solved nearer 3 99\r\nsolved gone 1\n\xff\nat nearer 4\nat basic 0\n");
    assert_memory_equal(&read, &made, sizeof made);
    app_restore_progress(later, &read);
    press_key(later, 'n', 0);
    assert_contains(app_title(later).text, "page 4/4");
    close_app(later);
}

TEST(saving_progress_keeps_what_another_window_solved) {
    const progress mine = progress_read("solved nearer 3\nat nearer 4\n");
    assert_string_equal(progress_merge(&mine, "solved basic 1\nsolved nearer 2\nat basic 2\n").text,
                        "solved basic 1\nsolved nearer 2 3\nat nearer 4\n");
}

RUN_TESTS(CASE(in_english_by_mouse_in_the_smallest_window),
          CASE(in_chinese_by_keyboard_in_the_smallest_window), CASE(in_english_by_keyboard),
          CASE(in_chinese_by_mouse_in_a_large_window), CASE(by_keyboard_in_a_narrow_window),
          CASE(no_page_names_a_click_or_a_key_to_a_finger),
          CASE(a_tap_that_just_misses_a_small_wall_removes_it),
          CASE(show_me_solves_any_page_and_reset_undoes_it),
          CASE(the_fox_runs_the_code_as_it_was_filled_in), CASE(a_reply_suits_the_answer_given),
          CASE(no_page_shows_the_answer_to_what_comes_next),
          CASE(the_port_is_shown_with_the_change_chosen),
          CASE(a_books_numbers_are_under_the_columns_of_their_steps),
          CASE(a_slider_is_solved_where_it_is_released),
          CASE(a_double_click_turns_one_page_and_a_solved_page_reopens_solved),
          CASE(a_double_tap_turns_one_page),
          CASE(a_part_that_was_finished_before_its_optional_lessons_still_is),
          CASE(up_and_right_raise_a_slider_and_down_and_left_lower_it),
          CASE(the_function_is_copied_in_the_language_shown),
          CASE(leaving_gives_back_the_users_own_scene), CASE(the_first_click_after_leaving_counts),
          CASE(enter_goes_on_after_show_me_and_after_a_stray_arrow),
          CASE(a_wrong_number_is_drawn_only_until_the_next_answer),
          CASE(the_board_holds_still_from_page_to_page),
          CASE(progress_survives_being_written_and_read),
          CASE(saving_progress_keeps_what_another_window_solved))
