/* Placed, following and live notes; values as symbols or blanks; and recordings that hold still.
 * The draw list is read back, and held to arithmetic of the test's own. */
#include "support/driver.h"

#include "app/screen.h"
#include "formats/scene_text.h"
#include "scene/note_syntax.h"
#include "simulation/playhead.h"
#include "view/board/animals.h"
#include "view/figure/alt_text.h"
#include "view/figure/still.h"
#include "view/layers/search.h"
#include "view/notes/live_text.h"
#include "view/notes/notes.h"
#include "view/notes/shapes.h"

typedef struct {
    scene shown;
    still made;
    view v;
} picture;

static void seek(picture *p, int64_t playhead) {
    problem error;
    still_seek(&p->made, (instant){playhead, p->made.at.expanded});
    while (!p->made.is_drawn)
        assert_true(still_advance(&p->made, &error));
    p->v = figure_view(&p->made.layout, &p->made.list);
    p->v.playhead = playhead;
}

static picture *open_scene(scene shown, bool is_recording) {
    picture *p = calloc(1, sizeof *p);
    problem error;
    assert_non_null(p);
    p->shown = shown;
    simulation *sim = simulate(&p->shown);
    if (!still_begin(&p->made, &p->shown.figure, sim, NULL, fonts_metrics(test_fonts()), &error))
        fail_msg("%s", error.text);
    simulation_release(sim);
    p->made.layout.is_recording = is_recording;
    seek(p, p->made.at.playhead);
    return p;
}

/* `note` is a label's value, or NULL. */
static picture *open_picture(const char *settings, const char *label, bool is_recording) {
    scene shown = scene_with(settings);
    problem error;
    if (label && !notes_add_typed(&shown.figure.notes, NOTE_LABEL, label, FROM_FLAG, false, &error))
        fail_msg("%s", error.text);
    return open_scene(shown, is_recording);
}

static void close_picture(picture *p) {
    still_free(&p->made);
    scene_free(&p->shown);
    free(p);
}

static const char *text_at(const picture *p, size_t index) {
    const draw_command *drawn = draw_at(&p->made.list, index);
    return drawn->kind == DRAW_TEXT ? draw_data(&p->made.list, drawn) : "";
}

/* The index of the first text that starts so, or 0. */
static size_t find(const picture *p, const char *start) {
    for (size_t i = 0; i < draw_count(&p->made.list); i++)
        if (strncmp(text_at(p, i), start, strlen(start)) == 0)
            return i;
    return 0;
}

static box note_box(const picture *p) {
    return note_bounds_at(&p->v, &p->made.layout.cam, 0).text;
}

static void check_saved(const char *file, const char *version, const char *line, const char *text) {
    scene read = scene_with("size=9x5");
    scene again = scene_defaults();
    problem error;
    buffer saved = {0};
    buffer store = {0};
    if (!scene_read(&read, file, strlen(file), "", &error))
        fail_msg("%s", error.text);
    scene_write(&read, &saved);
    if (!strstr(saved.bytes, version) || !strstr(saved.bytes, line))
        fail_msg("%s is saved as %s", file, saved.bytes);
    assert_true(scene_read(&again, saved.bytes, saved.size, "", &error));
    assert_true(notes_equal(read.figure.notes, again.figure.notes));
    picture *p = open_scene(read, false);
    seek(p, playhead_at(2));
    assert_string_equal(note_text_now(&p->v, notes_at(read.figure.notes, 0), &store), text);
    close_picture(p);
    scene_free(&again);
    buffer_free(&saved);
    buffer_free(&store);
}

TEST(an_old_file_keeps_its_text_and_only_what_is_new_needs_format_3) {
    static const char *const rows[][4] = {
        {"tilechase=2\nlabel=1,1 {step}", "= 2\n", "= 1,1 {step}\n", "{step}"},
        {"tilechase=2\nlabel=1,1 offset 1,2 a", "= 2\n", "= 1,1 offset 1,2 a\n", "offset 1,2 a"},
        {"tilechase=2\nlabel=1,1 offset auto", "= 2\n", "= 1,1 offset auto\n", "offset auto"},
        {"tilechase=2\nvalues=blank\nlabel=1,1 offset 1,2 \"a\" {dx}", "= 3\n",
         "= @plain 1,1 offset auto offset 1,2 \"a\" {dx}\n", "offset 1,2 \"a\" {dx}"},
        {"label=1,1 {x} {{ {Step} offset", "= 2\n", "= 1,1 {x} {{", "{x} {{ {Step} offset"},
        {"label=1,1 offset by one", "= 2\n", "= 1,1 offset by one\n", "offset by one"},
        {"label=1,1 {{step}}", "tilechase = 3", "= 1,1 {{step}}\n", "{2}"},
        {"label=1,1 offset +2, -.256 a", "tilechase = 3", "= 1,1 offset 2,-0.26 a\n", "a"},
        {"mark=1,1 offset 0,1 a", "tilechase = 3", "= 1,1 1,1 offset 0,1 a\n", "a"},
        {"predator-name=knight\nlabel=@2 prey {predator}, {prey}", "= 3\n", "= @2 prey {",
         "knight, hare"}};
    for (int i = 0; i < COUNT(rows); i++)
        check_saved(rows[i][0], rows[i][1], rows[i][2], rows[i][3]);
}

TEST(a_bad_offset_or_animal_is_refused) {
    static const char *const labels[] = {
        "1,1 offset 1, a",      "1,1 offset 1,2x a",    "prey",          "preyed on",
        "1,1 offset 99999,0 a", "1,1 offset 1.2.3,0 a", "1,1 offset 1,1"};
    note unused;
    problem error;
    for (int i = 0; i < COUNT(labels); i++)
        assert_false(note_parse(NOTE_LABEL, labels[i], false, &unused, &error));
    assert_false(note_parse(NOTE_ARROW, "prey 1,1", false, &unused, &error));
    assert_false(note_parse(NOTE_ARROW, "0,0 1,1 offset 1,1", false, &unused, &error));
}

TEST(an_offset_is_in_tiles_at_any_size_and_either_way_up) {
    static const char *const sizes[] = {"tile=30", "width=1000", "tile=48 y-axis=up"};
    for (int i = 0; i < COUNT(sizes); i++) {
        picture *p =
            open_picture(phrase_of("size=12x8 %s", sizes[i]).text, "7,2 offset -2,3 Hi", false);
        const point wanted = camera_centre(&p->made.layout.cam, T(5, 5));
        assert_true(segment_length((segment){box_centre(note_box(p)), wanted}) < 1);
        close_picture(p);
    }
}

TEST(a_follower_keeps_one_side_and_one_size_and_never_covers_its_animal) {
    for (int prey = 0; prey <= 1; prey++) {
        picture *p = open_picture("size=40x30 start=10,10 end=17,13 prey-moves=E*2~S*2~E*2",
                                  prey ? "prey {step} {error}" : "predator {step} {error}", true);
        const camera *cam = &p->made.layout.cam;
        box first = {0};
        for (int64_t time = 0; time <= playhead_at(p->made.sim->steps); time += STEP_TICKS / 3) {
            seek(p, time);
            const moment now = moment_of(p->made.sim->chase, cam, time);
            const point animal = prey ? now.prey : now.predator;
            box text = note_box(p);
            assert_false(box_empty(text) ||
                         boxes_meet(text, box_around(animal, cam->tile, cam->tile)));
            text = (box){text.x - animal.x, text.y - animal.y, text.w, text.h};
            first = time ? first : text;
            assert_true(fabs(text.x - first.x) <= 1 && fabs(text.y - first.y) <= 1);
            assert_true(text.w == first.w && text.h == first.h);
        }
        close_picture(p);
    }
}

/* The line from 0,0 to 8,3 is at 9/8 in column 3, and at 12/8 in column 4. */
TEST(live_values_are_those_of_the_step_that_the_inspector_tells_of) {
    static const char *const rows[][2] = {
        {"step=3", "3/8 8 3 3/8 7/8 1/8 −12 −6 −6 (3, 1)"},
        {"step=3 form=d", "3/8 8 3 3/8 7/8 1/8 −1/4 1/8 1/8 (3, 1)"},
        {"step=3 form=e show=candidates", "4/8 8 3 3/8 1/2 1/2 −3/8 0 −1 (3, 1)"},
        {"step=0", "0/8 8 3 3/8 – – −8 −8 −8 (0, 0)"},
        {"step=3 method=astar", "3/8 8 3 – – – – – –"},
        {"step=3 values=symbols", "3/8 Δx Δy k dy₁ dy₂ e′ e′ e′ (3, 1)"}};
    for (int i = 0; i < COUNT(rows); i++) {
        picture *p = open_picture(phrase_of("size=9x5 start=0,0 end=8,3 %s", rows[i][0]).text,
                                  "1,4 {step}/{steps} {dx} {dy} {k} {dy1} {dy2} {error-before} "
                                  "{error} {error-after} {predator-tile}",
                                  false);
        buffer alt = {0};
        alt_text_write(&p->made.settings, p->made.sim, &alt);
        if (!strstr(alt.bytes, rows[i][1]))
            fail_msg("%s lacks %s", alt.bytes, rows[i][1]);
        assert_true(find(p, phrase_of("%.5s", rows[i][1]).text));
        buffer_free(&alt);
        close_picture(p);
    }
}

TEST(symbols_and_blanks_leave_no_answer_anywhere) {
    static const char *const figures[] = {
        "step=2 show=candidates,deltas,values", "step=2 show=inspector",
        "panels=1-3 show=candidates,values",    "panels=1-3",
        "method=astar show=search expanded=5",  "method=astar compare=jps panels=compare"};
    static const char *const giveaways[] = {"/7", "/14", "−",  "= 7",     "= 3",
                                            ".2", ".4",  ".8", "iagonal", "will take"};
    for (int i = 0; i < 3 * COUNT(figures); i++) {
        picture *p =
            open_picture(phrase_of("size=8x5 start=0,0 end=7,3 tile=60 values=%s %s",
                                   PARTS("numbers", "symbols", "blank")[i % 3], figures[i / 3])
                             .text,
                         "1,4 {dy1} {error}", false);
        buffer all = {0};
        alt_text_write(&p->made.settings, p->made.sim, &all);
        for (size_t j = 0; j < draw_count(&p->made.list); j++)
            buffer_printf(&all, " %s", text_at(p, j));
        const sentence idle = idle_layer_text(&p->shown.figure, &p->shown.chase, LANG_EN);
        assert_int_equal(*idle.text != 0, i % 3 && strstr(figures[i / 3], "inspector"));
        int given = 0;
        for (int j = 0; j < COUNT(giveaways); j++)
            given += strstr(all.bytes, giveaways[j]) != NULL;
        if ((given > 0) != (i % 3 == 0) || (strstr(all.bytes, "____") != NULL) != (i % 3 == 2))
            fail_msg("%s", all.bytes);
        buffer_free(&all);
        close_picture(p);
    }
}

/* A label's backing is drawn just before its text. */
static void check_recorded_labels(const char *settings, const char *denominator) {
    picture *p = open_picture(phrase_of("size=12x12 show=candidates%s", settings).text, NULL, true);
    double widths[2] = {0, 0};
    for (int64_t time = 0; time < playhead_at(p->made.sim->steps); time += STEP_TICKS / 7) {
        seek(p, time);
        box animals[MAX_ANIMALS];
        animal_boxes(&p->v, &p->made.layout.cam, time, animals);
        int labels = 0;
        for (size_t i = 0; i < draw_count(&p->made.list); i++) {
            const char *text = text_at(p, i);
            if (strchr(text, '/') || strstr(text, " = "))
                assert_string_equal(text + strcspn(text, "/"), denominator);
            if (!strstr(text, " = ") || labels == COUNT(widths))
                continue;
            const box backing = draw_at(&p->made.list, i - 1)->area;
            if (boxes_meet(backing, box_inset(animals[0], animals[0].w / 8, animals[0].h / 8)))
                fail_msg("%s: %s covers the fox", settings, text);
            widths[labels] = time ? widths[labels] : backing.w;
            if (fabs(backing.w - widths[labels++]) > 1) /* its edges are on whole pixels */
                fail_msg("%s: %s is %g wide, not %g", settings, text, backing.w,
                         widths[labels - 1]);
        }
        assert_int_equal(labels, 2);
    }
    close_picture(p);
}

TEST(a_recording_has_one_denominator_one_size_and_no_label_on_the_fox) {
    static const char *const lines[][2] = {{"start=1,1 end=9,4", "/8"},
                                           {"start=10,9 end=2,7", "/4"},
                                           {"start=2,10 end=6,0", "/5"},
                                           {"start=0,0 end=11,10", "/11"}};
    for (int i = 0; i < COUNT(lines); i++)
        for (int tile = 24; tile <= 96; tile *= 2)
            check_recorded_labels(
                phrase_of("%s %s tile=%d", tile == 48 ? "" : ",values form=d", lines[i][0], tile)
                    .text,
                lines[i][1]);
}

TEST(a_note_for_the_last_step_waits_for_the_catch) {
    picture *p = open_picture("size=9x5 start=0,0 end=8,3", "@last 8,3 Got it", true);
    seek(p, playhead_at(8) - 1);
    assert_false(find(p, "Got it"));
    seek(p, playhead_at(8));
    assert_true(find(p, "Got it"));
    close_picture(p);
}

TEST(with_no_animals_every_tile_after_the_first_has_its_value) {
    for (int i = 0; i < 3 * 9; i++) {
        picture *p = open_picture(
            phrase_of("size=9x5 start=0,0 end=8,3 show=values hide=animals tile=%d step=%d",
                      24 + i / 9 * 16, i % 9)
                .text,
            NULL, false);
        for (int32_t step = 1; step <= 8; step++) {
            const tc_tile tile = tc_chase_path(p->made.sim->chase)[step];
            bool found = false;
            for (size_t j = 0; j < draw_count(&p->made.list); j++)
                found |=
                    *text_at(p, j) &&
                    tile_equals(tile, camera_pick(&p->made.layout.cam,
                                                  box_centre(draw_at(&p->made.list, j)->area)));
            assert_true(found);
        }
        close_picture(p);
    }
}

TEST(a_ray_colours_no_wall) {
    scene shown = scene_with("size=9x5 start=0,0 end=0,4");
    assert_true(scene_new_board(&shown, T(9, 5)));
    for (int32_t row = 0; row < 5; row++)
        tc_grid_set(shown.chase.grid, T(4, row), true);
    picture *p = open_scene(shown, false);
    for (int32_t row = 0; row < 5; row++) {
        cells grid = cells_in_view(p->v.list, &p->made.layout.cam, 0);
        mark_ray_tiles(&grid, &p->v, &(note){NOTE_RAY, .from = {0, 2}, .to = {8, row}});
        int marked = 0;
        for (int i = 0; i < cells_count(&grid); i++) {
            assert_false(grid.values[i] && cells_tile(&grid, i).col == 4);
            marked += grid.values[i] != 0;
        }
        assert_int_equal(marked, 8);
        cells_free(&grid);
    }
    close_picture(p);
}

TEST(g_and_h_add_up_to_f_as_printed) {
    for (int i = 0; i < 2 * 20 * 20; i++) {
        const int diagonals[] = {i / 2 % 20, i / 40};
        const int places = 1 + i % 2;
        const tc_node node = {.cost = 1 + diagonals[0] * sqrt(2),
                              .estimate = diagonals[1] * sqrt(2)};
        const search_sum sum = search_sum_of(&node, places);
        const double f = strtod(sum.f.text, NULL);
        assert_true(fabs(strtod(sum.g.text, NULL) + strtod(sum.h.text, NULL) - f) < 1e-9);
        assert_true(fabs(f - node.cost - node.estimate) <= 0.5 / pow(10, places));
    }
}

/* Step 4 of this line is a tie, and step 3 is not. */
TEST(the_inspector_tells_of_the_candidates_step_in_a_picture_and_in_the_window) {
    static const char settings[] = "size=9x5 start=0,0 end=8,3 step=3 show=candidates,inspector";
    picture *p = open_picture(settings, NULL, false);
    assert_true(find(p, "Next: step 4") && find(p, "dy₁ = 1/2"));
    close_picture(p);
    app *a = open_app(settings);
    assert_non_null(find_text(a, "Next: step 4"));
    assert_non_null(find_text(a, "dy₁ = 1/2"));
    assert_null(find_text(a, "dy₁ = 7/8"));
    close_app(a);
}

RUN_TESTS(CASE(an_old_file_keeps_its_text_and_only_what_is_new_needs_format_3),
          CASE(a_bad_offset_or_animal_is_refused),
          CASE(an_offset_is_in_tiles_at_any_size_and_either_way_up),
          CASE(a_follower_keeps_one_side_and_one_size_and_never_covers_its_animal),
          CASE(live_values_are_those_of_the_step_that_the_inspector_tells_of),
          CASE(symbols_and_blanks_leave_no_answer_anywhere),
          CASE(a_recording_has_one_denominator_one_size_and_no_label_on_the_fox),
          CASE(a_note_for_the_last_step_waits_for_the_catch),
          CASE(with_no_animals_every_tile_after_the_first_has_its_value),
          CASE(a_ray_colours_no_wall), CASE(g_and_h_add_up_to_f_as_printed),
          CASE(the_inspector_tells_of_the_candidates_step_in_a_picture_and_in_the_window))
