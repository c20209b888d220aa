/* Tracks in a scene: how they are judged, drawn and edited. */
#include "support/driver.h"

#include "scene/edit.h"
#include "scene/methods.h"

enum { SIDE = 7 };

#define WRONG "size=12x8 start=2,2 end=9,5 compare=bresenham track=2,2~3,3~4,3~5,4~6,4~7,5~8,5~9,6"

static tc_tile tile_on_line(const chase_settings *rules, tc_tie tie, int32_t step) {
    tc_stepper line = rules_line(rules, rules->start, rules->end, tie);
    for (; step > 0; step--)
        if (!rules_line_next(rules, &line))
            return (tc_tile){-SIDE, -SIDE};
    return line.at;
}

TEST(a_tile_is_right_only_if_a_tie_rule_takes_it) {
    for (int i = 0; i < 2 * SIDE * SIDE; i++) {
        const chase_settings rules = {
            .start = {3, 3}, .end = {i % SIDE, i / SIDE % SIDE}, .ways = i / SIDE / SIDE};
        for (int j = 0; j < (SIDE + 1) * SIDE * SIDE; j++) {
            const tc_tile at = {j % SIDE, j / SIDE % SIDE};
            const int32_t step = j / SIDE / SIDE;
            assert_int_equal(verdict_on(&rules, step, at).is_right,
                             tile_equals(at, tile_on_line(&rules, TC_TIE_STEP, step)) ||
                                 tile_equals(at, tile_on_line(&rules, TC_TIE_STAY, step)));
        }
    }
}

TEST(the_window_says_why_a_step_is_wrong) {
    app *a = open_app(WRONG " step=1");
    assert_non_null(find_text(a, "3/7"));
    assert_non_null(find_text(a, "Track, wrong"));
    close_app(a);
}

TEST(a_step_of_a_log_is_headed_by_what_it_did) {
    static const char *const headings[] = {"1 of 5: moves", "2 of 5: waits", "3 of 5: returns",
                                           "4 of 5: diagonal"};
    app *a = open_app("track=0,0~1,0~1,0~0,0~1,1~2,1 step=0");
    for (int i = 0; i < COUNT(headings); i++) {
        press_key(a, CODE_RIGHT, 0);
        wait_ms(a, 1000);
        assert_non_null(find_text(a, headings[i]));
    }
    close_app(a);
}

TEST(a_short_track_is_counted_as_the_timeline_counts) {
    app *a = open_app("size=9x9 start=0,0 end=7,0 compare=bresenham track=0,0~1,0~2,0 step=1");
    assert_non_null(find_text(a, "Step 1 of 7"));
    assert_null(find_text(a, "Step 1 of 2"));
    press_key(a, CODE_END, 0);
    assert_non_null(find_text(a, "Stopped after step 2"));
    assert_null(find_text(a, "Still free"));
    close_app(a);
    a = open_app("size=9x9 start=1,1 end=1,2 compare=bresenham track=1,1~0,2 step=last");
    assert_non_null(find_text(a, "Missed the hare at step 1"));
    close_app(a);
}

TEST(moving_an_animal_drops_the_track_and_undo_brings_it_back) {
    app *a = open_app(WRONG);
    drag(a, (tc_tile){9, 5}, (tc_tile){9, 1});
    assert_int_equal(app_view(a).rules->method, TC_BRESENHAM);
    assert_int_equal(app_view(a).rules->compare, 0);
    assert_null(app_view(a).rules->track);
    for (int i = 0; i < TC_SURROUND; i++)
        press_key(a, 'm', 0);
    assert_int_equal(app_view(a).rules->method, TC_BRESENHAM);
    for (int i = 0; i <= TC_SURROUND; i++)
        act(a, (ui_command){.id = ACT_UNDO});
    assert_int_equal(app_view(a).rules->method, TC_TRACK);
    close_app(a);
}

TEST(an_edit_sets_a_track_and_leaves_the_ends) {
    const tc_tile tiles[] = {{1, 1}, {-4, 90}};
    const scene_edit edit = {EDIT_TRACK, .track = {tiles, 2}};
    scene shown = scene_with("size=5x5 start=0,0 end=4,4");
    assert_int_equal(scene_apply(&shown, edit), CHANGED_CHASE);
    assert_int_equal(scene_apply(&shown, edit), CHANGED_NOTHING);
    assert_int_equal(shown.chase.method, TC_TRACK);
    assert_true(tile_equals(shown.chase.start, (tc_tile){0, 0}));
    assert_true(tile_equals(shown.chase.size, (tc_tile){5, 5}));
    scene_free(&shown);
}

RUN_TESTS(CASE(a_tile_is_right_only_if_a_tie_rule_takes_it),
          CASE(the_window_says_why_a_step_is_wrong), CASE(a_step_of_a_log_is_headed_by_what_it_did),
          CASE(a_short_track_is_counted_as_the_timeline_counts),
          CASE(moving_an_animal_drops_the_track_and_undo_brings_it_back),
          CASE(an_edit_sets_a_track_and_leaves_the_ends))
