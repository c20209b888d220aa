/* Costs and the pack, through the edits that the window makes. */
#include "support/driver.h"

#include "scene/edit.h"
#include "scene/keys.h"

static scene_change paint_cost(scene *s, tc_tile from, tc_tile to, int32_t cost) {
    return scene_apply(s, (scene_edit){EDIT_COST, .ground = {from, to, cost}});
}

static scene_change paint_walls(scene *s, tc_tile from, tc_tile to, bool wall) {
    return scene_apply(s, (scene_edit){EDIT_STROKE, .stroke = {from, to, wall}});
}

static scene_change edit_fox(scene *s, edit_kind kind, int32_t index, tc_tile to) {
    return scene_apply(s, (scene_edit){kind, .fox = {index, to}});
}

static void resize_board(scene *s, tc_tile size) {
    terrain_job job;
    assert_true(terrain_begin_resize(&job, &s->chase, size));
    while (!terrain_advance(&job))
        continue;
    assert_int_equal(scene_apply(s, (scene_edit){EDIT_BOARD, .board = &job}), CHANGED_CHASE);
    terrain_free(&job);
}

TEST(a_cost_is_painted_on_one_copy_and_reset_by_a_wall_or_by_erasing) {
    scene s = scene_with("size=6x3 start=0,0 end=5,0");
    scene before;
    assert_true(scene_copy(&before, &s));
    assert_int_equal(paint_cost(&s, T(0, 1), T(9, 1), 4), CHANGED_CHASE);
    assert_int_equal(paint_cost(&s, T(0, 1), T(9, 1), 4), CHANGED_NOTHING);
    assert_false(board_has_costs(&before.chase) || board_has_walls(&s.chase));
    assert_false(scene_equals(&s, &before) || scene_chases_equal(&before, &s));
    paint_walls(&s, T(2, 1), T(3, 1), true);
    assert_int_equal(tc_grid_cost(s.chase.grid, T(2, 1)), 1);
    paint_cost(&s, T(3, 1), T(3, 1), 9);
    assert_false(tc_grid_wall(s.chase.grid, T(3, 1)));
    paint_walls(&s, T(0, 1), T(5, 1), false);
    assert_true(scene_equals(&s, &before));
    scene_free(&before);
    scene_free(&s);
}

TEST(no_edit_puts_a_fox_on_a_wall_or_on_another_animal) {
    scene s = scene_with("size=6x3 start=0,0 end=5,0 pack=1,1;2,1");
    paint_walls(&s, T(0, 1), T(5, 1), true);
    assert_false(tc_grid_wall(s.chase.grid, T(1, 1)));
    const tc_tile taken[] = {{0, 0}, {5, 0}, {2, 1}, {3, 1}, {6, 0}};
    for (int i = 0; i < COUNT(taken); i++) {
        assert_int_equal(edit_fox(&s, EDIT_PACK_ADD, 0, taken[i]), CHANGED_NOTHING);
        assert_int_equal(edit_fox(&s, EDIT_PACK_MOVE, 0, taken[i]), CHANGED_NOTHING);
    }
    assert_int_equal(scene_apply(&s, (scene_edit){EDIT_ANIMAL, .animal = {KEY_END, {1, 1}}}),
                     CHANGED_NOTHING);
    assert_int_equal(edit_fox(&s, EDIT_PACK_REMOVE, -1, T(0, 0)), CHANGED_NOTHING);
    edit_fox(&s, EDIT_PACK_ADD, 0, T(4, 2));
    edit_fox(&s, EDIT_PACK_MOVE, 1, T(3, 2));
    edit_fox(&s, EDIT_PACK_REMOVE, 0, T(0, 0));
    assert_true(pack_equals(&s.chase.pack, &(pack_list){2, {{3, 2}, {4, 2}}}));
    scene_free(&s);
}

TEST(a_new_size_keeps_the_costs_and_the_foxes_that_fit) {
    scene s = scene_with("size=9x9 start=0,0 end=8,8 pack=1,1;4,4;7,2");
    paint_cost(&s, T(0, 3), T(8, 3), 5);
    resize_board(&s, T(5, 5)); /* which brings the end onto the second fox */
    assert_true(pack_equals(&s.chase.pack, &(pack_list){1, {{1, 1}}}));
    resize_board(&s, T(7, 7));
    for (int32_t i = 0; i < 7 * 7; i++)
        assert_int_equal(tc_grid_cost(s.chase.grid, T(i % 7, i / 7)),
                         i / 7 == 3 && i % 7 < 5 ? 5 : 1);
    scene_free(&s);
}

TEST(a_new_board_leaves_every_fox_a_way_to_the_hare) {
    for (terrain kind = TERRAIN_ROOMS; kind <= TERRAIN_MAZE; kind++) {
        scene s = scene_with("size=20x20 start=0,0 end=18,18 pack=1,1;7,7;15,3;3,15;19,19");
        tc_field *field;
        assert_true(terrain_fill(&s, kind, 3));
        assert_int_equal(s.chase.pack.count, 5);
        assert_int_equal(tc_field_create(s.chase.grid, &field), TC_OK);
        assert_int_equal(tc_field_compute(field, &s.chase.end, 1, TC_FOUR_WAYS), TC_OK);
        for (int32_t i = 0; i < s.chase.pack.count; i++)
            assert_true(tc_field_distance(field, s.chase.pack.tiles[i]) > 0);
        tc_field_free(field);
        scene_free(&s);
    }
}

RUN_TESTS(CASE(a_cost_is_painted_on_one_copy_and_reset_by_a_wall_or_by_erasing),
          CASE(no_edit_puts_a_fox_on_a_wall_or_on_another_animal),
          CASE(a_new_size_keeps_the_costs_and_the_foxes_that_fit),
          CASE(a_new_board_leaves_every_fox_a_way_to_the_hare))
