/* Notes as they are drawn. The draw list is read back, and held to geometry of the test's own. */
#include "support/picture.h"

#include "scene/note_syntax.h"
#include "simulation/playhead.h"
#include "view/board/animals.h"
#include "view/figure/figure.h"
#include "view/notes/notes.h"
#include "view/notes/placement.h"
#include "view/notes/shapes.h"

static const char *const TEXTS[] = {
    "A", "The fox", "dy₁ < dy₂, so it steps aside", "狐狸从这里出发，沿着直线追兔子。",
    "A longer remark, which has to be wrapped on two lines or even on three"};

static void add_note(scene *to, note_kind kind, const char *typed) {
    note one;
    problem error;
    if (!note_parse(kind, typed, false, &one, &error))
        fail_msg("%s", error.text);
    assert_true(notes_put(&to->figure.notes, notes_count(to->figure.notes), &one));
}

static void draw_moment(picture *p, int64_t playhead) {
    figure_draw(&p->layout, playhead, &(chase_job){0}, &p->list);
    assert_false(draw_failed(&p->list));
    p->v.playhead = playhead;
}

static void open_picture(picture *p, scene shown) {
    lay_out_picture(p, shown);
    draw_moment(p, playhead_at(p->sim->steps));
}

static box text_box(const picture *p, int index) {
    return note_bounds_at(&p->v, &p->layout.cam, index).text;
}

static bool overlap(box a, box b) {
    return !box_empty(box_overlap(a, b));
}

static bool encloses(box outer, box inner) {
    const box kept = box_overlap(outer, inner);
    return kept.w > inner.w - 0.01 && kept.h > inner.h - 0.01;
}

static const draw_command *find_drawn(const picture *p, const char *text) {
    for (size_t i = 0; i < draw_count(&p->list); i++)
        if (draw_at(&p->list, i)->kind == DRAW_TEXT &&
            strcmp(draw_data(&p->list, draw_at(&p->list, i)), text) == 0)
            return draw_at(&p->list, i);
    return NULL;
}

static void skip_spaces(const char **text) {
    *text += strspn(*text, " ");
}

/* The texts that touch its box are its own lines, whole and at full size, and no others. */
static void check_lines(const picture *p, box area, const char *rest, const char *where) {
    for (size_t i = 0; i < draw_count(&p->list); i++) {
        const draw_command *line = draw_at(&p->list, i);
        if (line->kind != DRAW_TEXT || !overlap(line->area, area))
            continue;
        const char *drawn = draw_data(&p->list, line);
        if (strncmp(drawn, rest, strlen(drawn)) != 0 || !encloses(area, line->area) ||
            !encloses(line->clip, area) || line->text.size != TYPE_BODY)
            fail_msg("%s: \"%s\" is drawn where \"%s\" should be", where, drawn, rest);
        rest += strlen(drawn);
        skip_spaces(&rest);
    }
    if (*rest)
        fail_msg("%s: \"%s\" is missing", where, rest);
}

static void check_clear_of_chase(const picture *p, box area, const char *where) {
    const camera *cam = &p->layout.cam;
    for (int32_t step = 0; step <= p->sim->steps; step++) {
        const tc_tile tiles[] = {tc_chase_path(p->sim->chase)[step],
                                 tc_chase_prey(p->sim->chase, step)};
        box animals[MAX_ANIMALS];
        animal_boxes(&p->v, cam, playhead_at(step), animals);
        for (int i = 0; i < COUNT(tiles); i++)
            if (camera_shows(cam, tiles[i]) &&
                (overlap(area, camera_tile(cam, tiles[i])) || overlap(area, animals[i])))
                fail_msg("%s: a text covers step %d", where, step);
    }
}

static void check_texts(const picture *p, const char *where) {
    const note_list *notes = p->shown.figure.notes;
    for (int i = 0; i < notes_count(notes); i++) {
        const box area = text_box(p, i);
        if (box_empty(area)) {
            assert_false(camera_shows(&p->layout.cam, notes_at(notes, i)->from));
            continue;
        }
        assert_true(encloses((box){0, 0, p->layout.width, p->layout.height}, area));
        check_lines(p, area, notes_at(notes, i)->text, where);
        check_clear_of_chase(p, area, where);
        assert_int_equal(note_under(&p->v, &p->layout.cam, box_centre(area)).index, i);
        for (int j = 0; j < i; j++)
            assert_false(overlap(area, text_box(p, j)));
    }
}

static phrase random_settings(uint64_t *seed, tc_tile size) {
    static const int tiles[] = {1, 3, 8, 16, 24, 48, 120};
    static const char *const extras[] = {"",
                                         "prey=flee max-steps=20",
                                         "show=deltas",
                                         "show=candidates",
                                         "area=0,1~2,2",
                                         "hide=animals,coords"};
    const tc_tile start = random_tile(seed, size);
    const tc_tile end = random_tile(seed, size);
    const int tile = tiles[random_below(seed, COUNT(tiles))];
    return phrase_of("size=%dx%d start=%d,%d end=%d,%d tile=%d %s", size.col, size.row, start.col,
                     start.row, end.col, end.row, tile, extras[random_below(seed, COUNT(extras))]);
}

static void add_random_note(scene *to, uint64_t *seed) {
    const tc_tile from = random_tile(seed, to->chase.size);
    const tc_tile other = random_tile(seed, to->chase.size);
    const note_kind kind =
        tile_equals(from, other) ? NOTE_LABEL : (note_kind)random_below(seed, NOTE_RAY);
    const phrase second = phrase_of("%d,%d", other.col, other.row);
    add_note(to, kind,
             phrase_of("%d,%d %s %s", from.col, from.row, kind == NOTE_LABEL ? "" : second.text,
                       TEXTS[random_below(seed, COUNT(TEXTS))])
                 .text);
}

TEST(texts_are_whole_in_the_picture_and_clear_of_the_chase_and_each_other) {
    for (uint64_t round = 0; round < 400; round++) {
        uint64_t seed = round;
        const tc_tile extra = round % 4 ? random_tile(&seed, T(20, 20)) : T(0, 0);
        const phrase settings = random_settings(&seed, T(3 + extra.col, 3 + extra.row));
        scene shown = scene_with(settings.text);
        for (int count = 1 + random_below(&seed, 4); count > 0; count--)
            add_random_note(&shown, &seed);
        picture p;
        open_picture(&p, shown);
        check_texts(&p, phrase_of("round %d, %s", (int)round, settings.text).text);
        close_picture(&p);
    }
}

TEST(the_longest_text_fits_on_the_smallest_board) {
    static const char *const pieces[] = {"W", "狐"};
    for (int i = 0; i < COUNT(pieces); i++) {
        scene shown = scene_with("size=1x1 tile=1");
        buffer typed = {0};
        buffer_puts(&typed, "0,0 ");
        for (int j = 0; j < MAX_NOTE_TEXT; j++)
            buffer_puts(&typed, pieces[i]);
        add_note(&shown, NOTE_LABEL, buffer_text(&typed));
        buffer_free(&typed);
        picture p;
        open_picture(&p, shown);
        check_texts(&p, pieces[i]);
        close_picture(&p);
    }
}

TEST(labels_leave_the_candidates_values_to_be_read) {
    for (int step = 0; step < 7; step++) {
        picture p;
        open_picture(&p,
                     scene_with(phrase_of("size=8x5 start=0,4 end=7,1 tile=60 step=%d "
                                          "show=candidates,deltas label=%d,2~One label=%d,3~Two",
                                          step, step + 1, step + 1)
                                    .text));
        draw_moment(&p, playhead_at(step));
        check_texts(&p, phrase_of("step %d", step).text);
        close_picture(&p);
    }
}

TEST(a_text_shows_at_its_steps_only_and_holds_still) {
    static const struct {
        const char *text;
        int32_t first, last;
    } expected[] = {{"Early", 0, 4}, {"Always", 0, 12}, {"Third", 3, 3}, {"Late", 4, 12}};
    picture p;
    open_picture(&p, scene_with("size=14x9 start=0,0 end=12,7 show=candidates label=@0-4~5,3~Early "
                                "label=5,3~Always mark=@3~5,4~Third arrow=@4-last~4,3~6,3~Late"));
    assert_int_equal(p.sim->steps, 12);
    for (int i = 0; i < COUNT(expected); i++) {
        draw_moment(&p, playhead_at(expected[i].first));
        const box first = find_drawn(&p, expected[i].text)->area;
        for (int64_t playhead = 0; playhead <= playhead_at(12); playhead += STEP_TICKS / 4) {
            draw_moment(&p, playhead);
            const draw_command *drawn = find_drawn(&p, expected[i].text);
            assert_int_equal(drawn != NULL, playhead > playhead_at(expected[i].first - 1) &&
                                                playhead <= playhead_at(expected[i].last));
            assert_true(!drawn || (drawn->area.x == first.x && drawn->area.y == first.y));
        }
    }
    close_picture(&p);
}

TEST(texts_that_share_no_step_share_a_place) {
    picture p;
    open_picture(&p, scene_with("label=@1~3,3~11 label=@5~3,3~55"));
    draw_moment(&p, playhead_at(1));
    const box early = text_box(&p, 0);
    assert_true(box_empty(text_box(&p, 1)));
    draw_moment(&p, playhead_at(5));
    assert_true(encloses(early, text_box(&p, 1)));
    close_picture(&p);
}

static int count_inked(const picture *p, color ink) {
    int count = 0;
    for (size_t i = 0; i < draw_count(&p->list); i++)
        count +=
            draw_at(&p->list, i)->paint.fill == ink || draw_at(&p->list, i)->paint.stroke == ink;
    return count;
}

TEST(what_is_hidden_or_outside_the_area_leaves_no_trace) {
    static const char *const scenes[] = {
        "area=5,5~12,12 label=4,5~Gone mark=13,0~20,20~Gone arrow=0,4~20,4~Gone ray=4,0~4,20",
        "hide=notes label=4,5~Gone mark=13,0~20,20~Gone arrow=0,4~20,4~Gone ray=4,0~4,20"};
    for (int i = 0; i < COUNT(scenes); i++) {
        picture p;
        open_picture(&p, scene_with(scenes[i]));
        assert_null(find_drawn(&p, "Gone"));
        assert_int_equal(count_inked(&p, p.v.theme->note) + count_inked(&p, ray_color(&p.v)), 0);
        assert_int_equal(
            note_under(&p.v, &p.layout.cam, camera_centre(&p.layout.cam, T(4, 5))).index, NO_NOTE);
        close_picture(&p);
    }
}

static bool is_filled(const picture *p, tc_tile tile, color ink) {
    for (size_t i = 0; i < draw_count(&p->list); i++)
        if (draw_at(&p->list, i)->paint.fill == ink &&
            box_has(draw_at(&p->list, i)->area, camera_centre(&p->layout.cam, tile)))
            return true;
    return false;
}

/* From 0,0 to 8,4 the line passes between two tiles at every odd column. */
TEST(a_ray_breaks_ties_as_the_scene_does) {
    for (int stays = 0; stays <= 1; stays++) {
        picture p;
        open_picture(&p, scene_with(phrase_of("size=9x7 start=0,6 end=8,6 ray=0,0~8,4 tie=%s",
                                              stays ? "stay" : "step")
                                        .text));
        for (int32_t col = 0; col < 9; col++)
            for (int32_t row = 0; row < 7; row++)
                assert_int_equal(is_filled(&p, T(col, row), ray_color(&p.v)),
                                 row == (col + !stays) / 2);
        assert_non_null(find_drawn(&p, "Ray"));
        close_picture(&p);
    }
}

TEST(a_star_alone_has_no_trace_of_a_chase) {
    picture p;
    open_picture(&p, scene_with("size=9x9 start=4,4 end=4,4 hide=animals ray=4,4~8,6 ray=4,4~0,2"));
    assert_int_equal(count_inked(&p, p.v.theme->fur) + count_inked(&p, p.v.theme->hare), 0);
    assert_null(find_drawn(&p, "End (4, 4)"));
    assert_null(find_drawn(&p, "Caught at step 0"));
    assert_non_null(find_drawn(&p, "True line"));
    close_picture(&p);
}

TEST(a_point_finds_a_line_before_a_mark_and_a_small_mark_before_a_large) {
    static const struct {
        tc_tile at;
        int index;
    } expected[] = {{{3, 3}, 0}, {{5, 6}, 1}, {{8, 2}, 2}, {{14, 11}, 3}, {{12, 2}, NO_NOTE}};
    picture p;
    open_picture(&p, scene_with("mark=3,3 arrow=2,6~8,6 mark=1,1~9,9 ray=12,10~16,12"));
    for (int i = 0; i < COUNT(expected); i++)
        assert_int_equal(
            note_under(&p.v, &p.layout.cam, camera_centre(&p.layout.cam, expected[i].at)).index,
            expected[i].index);
    close_picture(&p);
}

TEST(a_preview_is_where_the_note_will_be) {
    picture with;
    picture without;
    open_picture(&with, scene_with("label=9,9~First label=9,9~Second"));
    open_picture(&without, scene_with("label=9,9~First"));
    draw_note_preview(&without.v, &without.layout.cam, notes_at(with.shown.figure.notes, 1));
    assert_true(encloses(text_box(&with, 1), find_drawn(&without, "Second")->area));
    close_picture(&with);
    close_picture(&without);
}

TEST(a_board_with_too_many_texts_still_has_them_all_in_the_picture) {
    scene shown = scene_with("");
    for (int i = 0; i < MAX_NOTES; i++)
        add_note(&shown, NOTE_LABEL, phrase_of("%d,%d n%d", i % 30, i / 30 % 30, i).text);
    picture p;
    open_picture(&p, shown);
    for (int i = 0; i < MAX_NOTES; i++) {
        const draw_command *drawn = find_drawn(&p, phrase_of("n%d", i).text);
        assert_true(drawn && encloses(drawn->clip, drawn->area));
    }
    close_picture(&p);
}

TEST(in_the_window_texts_keep_off_the_legend) {
    app *a = open_app("size=24x6 start=0,4 end=23,4 label=3,5~One label=4,5~Two label=23,5~Three");
    app_draw(a);
    const view v = app_view(a);
    for (int i = 0; i < notes_count(v.figure->notes); i++) {
        const box text = note_bounds_at(&v, &a->screen.layout.cam, i).text;
        assert_false(box_empty(text) || overlap(text, a->screen.layout.legend));
    }
    close_app(a);
}

TEST(an_arrows_text_is_behind_its_tail) {
    scene shown = scene_with("size=30x30 start=0,29 end=3,29");
    add_note(&shown, NOTE_ARROW, "12,10 27,10 this way");
    picture p;
    open_picture(&p, shown);
    const point tail = camera_centre(&p.layout.cam, (tc_tile){12, 10});
    const box text = text_box(&p, 0);
    assert_true(text.x + text.w < tail.x);
    assert_true(box_has(box_inset(text, -p.layout.cam.tile, 0), tail));
    close_picture(&p);
}

/* The fox comes from the left, so at the catch it stands left of the hare. */
TEST(at_a_catch_a_leader_ends_on_its_own_animal) {
    scene shown = scene_with("size=14x8 start=2,2 end=5,4 width=700");
    add_note(&shown, NOTE_LABEL, "predator The guard stops here: his next tile is a wall");
    add_note(&shown, NOTE_LABEL, "prey The thief");
    picture p;
    open_picture(&p, shown);
    const double middle = camera_centre(&p.layout.cam, (tc_tile){5, 4}).x;
    note_place *places = notes_place(&p.v, &p.layout.cam, NULL, 2);
    assert_true(places[0].leader.from.x < middle && places[0].leader.to.x < middle);
    assert_true(places[1].leader.from.x > middle && places[1].leader.to.x > middle);
    free(places);
    close_picture(&p);
}

TEST(a_crowd_of_labels_is_drawn_without_curves) {
    scene shown = scene_with("size=70x50 hide=animals,legend");
    for (int i = 0; i < 201; i++)
        add_note(&shown, NOTE_LABEL, phrase_of("%d,%d n%d", i % 14 * 5, i / 14 * 3, i).text);
    picture p;
    open_picture(&p, shown);
    assert_non_null(find_drawn(&p, "n200"));
    for (size_t i = 0; i < draw_count(&p.list); i++) {
        const draw_command *drawn = draw_at(&p.list, i);
        if (drawn->paint.fill == p.v.theme->note || drawn->paint.stroke == p.v.theme->note)
            assert_true(drawn->radius == 0);
    }
    close_picture(&p);
}

RUN_TESTS(CASE(at_a_catch_a_leader_ends_on_its_own_animal),
          CASE(a_crowd_of_labels_is_drawn_without_curves), CASE(an_arrows_text_is_behind_its_tail),
          CASE(in_the_window_texts_keep_off_the_legend),
          CASE(texts_are_whole_in_the_picture_and_clear_of_the_chase_and_each_other),
          CASE(the_longest_text_fits_on_the_smallest_board),
          CASE(labels_leave_the_candidates_values_to_be_read),
          CASE(a_text_shows_at_its_steps_only_and_holds_still),
          CASE(texts_that_share_no_step_share_a_place),
          CASE(what_is_hidden_or_outside_the_area_leaves_no_trace),
          CASE(a_ray_breaks_ties_as_the_scene_does), CASE(a_star_alone_has_no_trace_of_a_chase),
          CASE(a_point_finds_a_line_before_a_mark_and_a_small_mark_before_a_large),
          CASE(a_preview_is_where_the_note_will_be),
          CASE(a_board_with_too_many_texts_still_has_them_all_in_the_picture))
