/* Walls and the hare, worked from the window. */
#include "support/driver.h"

#include "scene/terrain.h"
#include "view/cells.h"
#include "view/coverage.h"

static bool wall(const app *a, int32_t col, int32_t row) {
    return tc_grid_wall(a->editor.document.scene.chase.grid, T(col, row));
}

TEST(a_fast_stroke_has_no_gaps_and_is_one_undo) {
    app *a = open_app("");
    press_key(a, 'w', 0);
    mouse(a, EVENT_PRESS, pixel_of(a, T(0, 10)), BUTTON_LEFT);
    mouse(a, EVENT_MOVE, pixel_of(a, T(29, 10)), BUTTON_LEFT);
    assert_int_equal(tc_chase_result(app_simulation(a)->chase)->outcome, TC_BLOCKED);
    mouse(a, EVENT_MOVE, pixel_of(a, T(29, 20)), BUTTON_LEFT);
    mouse(a, EVENT_RELEASE, pixel_of(a, T(29, 20)), BUTTON_LEFT);
    for (int32_t col = 0; col < 30; col++)
        assert_true(wall(a, col, 10));
    drag(a, T(3, 10), T(5, 10));
    assert_true(wall(a, 2, 10) && !wall(a, 4, 10));
    press_key(a, 'z', WITH_CTRL);
    assert_true(wall(a, 4, 10));
    press_key(a, 'z', WITH_CTRL);
    assert_false(app_simulation(a)->walled);
    close_app(a);
}

TEST(animals_and_walls_never_share_a_tile) {
    app *a = open_app("");
    press_key(a, 'w', 0);
    drag(a, T(15, 2), T(25, 2));
    assert_false(wall(a, 20, 2));
    press_key(a, 'w', 0);
    click_tile(a, T(16, 2));
    assert_contains(a->notice.text.text, "is a wall");
    drag(a, T(4, 24), T(17, 2));
    assert_string_equal(app_title(a).text, "tilechase: (20,2) to (4,24), step 0/0");
    close_app(a);
}

TEST(rooms_and_mazes_can_always_be_crossed) {
    uint64_t seed = 12;
    app *a = open_app("method=hunt");
    for (int i = 0; i < 400; i++) {
        const tc_tile size = {1 + random_below(&seed, 40), 1 + random_below(&seed, 40)};
        act(a, (ui_command){.id = ACT_FILL, .target = TERRAIN_EMPTY});
        act(a, (ui_command){ACT_RESIZE, size.col, size.row});
        for (scene_key key = KEY_START; key <= KEY_END; key++)
            editor_apply(&a->editor,
                         (scene_edit){EDIT_ANIMAL, .animal = {key, random_tile(&seed, size)}});
        act(a, (ui_command){.id = ACT_FILL, .target = i % 2 ? TERRAIN_MAZE : TERRAIN_ROOMS});
        assert_int_equal(tc_chase_result(app_simulation(a)->chase)->outcome, TC_CAUGHT);
        assert_true(app_simulation(a)->walled || size.col < 12 || size.row < 12);
    }
    close_app(a);
}

TEST(a_board_size_can_be_typed) {
    app *a = open_app("");
    click_label(a, "Board");
    click_label(a, "Another size…");
    send_event(a, (event){EVENT_TEXT, .text = "10×40"});
    press_key(a, CODE_ENTER, 0);
    assert_tile(a->editor.document.scene.chase.size, T(10, 40));
    assert_tile(a->editor.document.scene.chase.start, T(9, 2));
    close_app(a);
}

static void play_for(app *a, int milliseconds) {
    for (int i = 0; i < milliseconds / 20; i++)
        wait_ms(a, 20);
}

TEST(a_played_run_becomes_the_scenes_moves) {
    app *a = open_app("speed=10");
    press_key(a, 'h', 0);
    play_for(a, 1000);
    assert_int_equal(player_step(&a->editor.playback.player), 0);
    press_key(a, CODE_RIGHT, 0);
    play_for(a, 600);
    press_key(a, CODE_DOWN, 0);
    play_for(a, 200);
    send_event(a, (event){EVENT_KEY_UP, .code = CODE_RIGHT});
    send_event(a, (event){EVENT_KEY_UP, .code = CODE_DOWN});
    play_for(a, 200);
    click_tile(a, T(8, 27));
    play_for(a, 10000);
    const uint8_t moves[] = {TC_E, TC_E, TC_E, TC_SE, TC_PAUSE, TC_S, TC_S, TC_PAUSE};
    assert_memory_equal(a->editor.document.scene.chase.moves.bytes, moves, sizeof moves);
    assert_int_equal(a->tool.gesture.kind, GESTURE_NONE);
    assert_int_equal(player_step(&a->editor.playback.player), app_simulation(a)->steps);
    assert_tile(tc_chase_path(app_simulation(a)->chase)[app_simulation(a)->steps], T(8, 27));
    press_key(a, 'z', WITH_CTRL);
    assert_int_equal(a->editor.document.scene.chase.prey, TC_PREY_STILL);
    close_app(a);
}

TEST(a_run_survives_a_change_of_speed_and_an_unplayed_one_changes_nothing) {
    app *a = open_app("prey=flee");
    press_key(a, 'h', 0);
    press_key(a, CODE_ESCAPE, 0);
    assert_int_equal(a->editor.document.scene.chase.prey, TC_PREY_FLEE);
    press_key(a, 'h', 0);
    press_key(a, CODE_DOWN, 0);
    play_for(a, 500);
    press_key(a, '+', 0);
    assert_true(a->tool.gesture.kind == GESTURE_STEER && a->editor.playback.player.playing);
    assert_null(find_text(a, "Caught at"));
    close_app(a);
}

TEST(a_run_goes_on_while_the_fox_is_stuck) {
    app *a = open_app("speed=20");
    press_key(a, 'w', 0);
    drag(a, T(0, 4), T(29, 4));
    press_key(a, 'h', 0);
    click_tile(a, T(4, 24));
    play_for(a, 2000);
    assert_int_equal(a->tool.gesture.kind, GESTURE_STEER);
    assert_int_equal(player_step(&a->editor.playback.player), 40);
    close_app(a);
}

TEST(a_dragged_hare_lands_under_the_pointer) {
    app *a = open_app("prey-moves=E*10 step=last");
    drag(a, T(14, 24), T(15, 24));
    assert_tile(tc_chase_prey(app_simulation(a)->chase, player_step(&a->editor.playback.player)),
                T(15, 24));
    close_app(a);
}

TEST(the_inspector_says_what_the_predator_knows) {
    static const char *const expected[][2] = {{"wall", "wall at (7, 4)"},
                                              {"hunt", "A wall hides the hare"},
                                              {"intercept", "they will meet at"}};
    app *a = open_app("");
    for (int lesson = 0, i = 0; lesson < LESSON_COUNT; lesson++) {
        press_key(a, 'n', 0);
        if (i < COUNT(expected) && strcmp(LESSON_NAMES[lesson], expected[i][0]) == 0)
            assert_non_null(find_text(a, expected[i++][1]));
    }
    close_app(a);
}

static double wall_share(const scene *board, tc_tile first, int32_t side) {
    int walls = 0;
    for (int32_t i = 0; i < side * side; i++) {
        const tc_tile tile = {first.col + i % side, first.row + i / side};
        walls += board_contains(&board->chase, tile) && tc_grid_wall(board->chase.grid, tile);
    }
    return (double)walls / (side * side);
}

TEST(shrunken_walls_keep_their_share_of_each_pixel) {
    for (int32_t side = 301; side < 4096; side *= 2) {
        app *a = open_app(phrase_of("size=%dx%d", side, side).text);
        act(a, (ui_command){.id = ACT_FILL, .target = TERRAIN_ROCKS});
        app_draw(a);
        cells grid = cells_of_walls(&a->screen.list, &a->screen.layout.cam,
                                    a->editor.document.scene.chase.grid, 1);
        assert_true(grid.cols << grid.shift >= side);
        for (int i = 0; i < grid.cols * grid.rows; i += 7)
            assert_near(grid.values[i],
                        MASK_FULL * wall_share(&a->editor.document.scene, cells_tile(&grid, i),
                                               1 << grid.shift),
                        0.99);
        cells_free(&grid);
        close_app(a);
    }
}

RUN_TESTS(CASE(a_fast_stroke_has_no_gaps_and_is_one_undo),
          CASE(animals_and_walls_never_share_a_tile), CASE(rooms_and_mazes_can_always_be_crossed),
          CASE(a_board_size_can_be_typed), CASE(a_played_run_becomes_the_scenes_moves),
          CASE(a_run_survives_a_change_of_speed_and_an_unplayed_one_changes_nothing),
          CASE(a_run_goes_on_while_the_fox_is_stuck), CASE(a_dragged_hare_lands_under_the_pointer),
          CASE(the_inspector_says_what_the_predator_knows),
          CASE(shrunken_walls_keep_their_share_of_each_pixel))
