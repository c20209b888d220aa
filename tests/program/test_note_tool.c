/* The Note tool, by mouse and by keyboard. */
#include "support/driver.h"

#include "app/screen.h"
#include "scene/keys.h"
#include "scene/note_syntax.h"
#include "view/notes/notes.h"

static app *open_with_tool(const char *settings) {
    app *a = open_app(phrase_of("size=20x12 end=19,11 %s", settings).text);
    press_key(a, 'a', 0);
    return a;
}

/* As a file would have them, with "; " between. */
static void check_notes(const app *a, const char *expected) {
    const note_list *notes = app_scene(a).figure.notes;
    buffer text = {0};
    for (int i = 0; i < notes_count(notes); i++) {
        const note *one = notes_at(notes, i);
        buffer_printf(&text, "%s%s ", i ? "; " : "", KEYS[KEY_LABEL + (int)one->kind].name);
        note_write(one, false, &text);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void enter(app *a, const char *text) {
    type_text(a, text);
    press_key(a, CODE_ENTER, 0);
}

static void drag_between(app *a, point from, point to) {
    mouse(a, EVENT_PRESS, from, BUTTON_LEFT);
    mouse(a, EVENT_MOVE, to, BUTTON_LEFT);
    mouse(a, EVENT_RELEASE, to, BUTTON_LEFT);
}

TEST(a_click_types_a_label_in_place) {
    app *a = open_with_tool("");
    const camera before = screen_camera(&a->screen);
    box field;
    click_tile(a, T(5, 8));
    assert_true(app_text_area(a, &field) && box_has(before.frame, box_centre(field)));
    assert_true(screen_camera(&a->screen).origin.y == before.origin.y);
    send_event(a, (event){EVENT_COMPOSE, .text = "hu li"});
    press_key(a, CODE_ENTER, 0); /* which is the input method's */
    assert_non_null(find_text(a, "hu li"));
    type_text(a, "狐狸 <b>");
    check_notes(a, "label 5,8 狐狸 <b>");
    assert_true(app_document(a, 0).unsaved);
    enter(a, "! ");
    assert_false(app_text_area(a, &field));
    check_notes(a, "label 5,8 狐狸 <b>!");
    press_key(a, 'z', WITH_CTRL);
    check_notes(a, "");
    assert_false(app_document(a, 0).unsaved);
    press_key(a, 'y', WITH_CTRL);
    check_notes(a, "label 5,8 狐狸 <b>!");
    close_app(a);
}

TEST(a_label_that_is_empty_or_cancelled_leaves_nothing) {
    app *a = open_with_tool("");
    click_tile(a, T(5, 8));
    type_text(a, "x");
    press_key(a, CODE_BACKSPACE, 0);
    enter(a, "  ");
    click_tile(a, T(5, 8));
    type_text(a, "no");
    press_key(a, CODE_ESCAPE, 0);
    check_notes(a, "");
    assert_false(history_can_move(&a->editor.document.history, -1));
    close_app(a);
}

TEST(text_is_edited_and_an_emptied_label_goes) {
    app *a = open_with_tool("label=5,8~old arrow=9,2~15,2");
    click_tile(a, T(5, 8));
    click_tile(a, T(5, 8));
    enter(a, "er");
    click_tile(a, T(12, 2));
    send_event(a, (event){EVENT_PRESS, .at = pixel_of(a, T(12, 2)), .clicks = 2});
    mouse(a, EVENT_RELEASE, pixel_of(a, T(12, 2)), BUTTON_LEFT);
    enter(a, "Δx");
    check_notes(a, "label 5,8 older; arrow 9,2 15,2 Δx");
    click_tile(a, T(5, 8));
    click_label(a, "Edit the text");
    press_key(a, 'a', WITH_CTRL);
    press_key(a, CODE_DELETE, 0);
    press_key(a, CODE_ENTER, 0);
    press_key(a, CODE_DELETE, 0); /* nothing is selected now */
    check_notes(a, "arrow 9,2 15,2 Δx");
    close_app(a);
}

TEST(a_drag_draws_what_is_chosen) {
    app *a = open_with_tool("");
    drag(a, T(4, 2), T(1, 1));
    click_label(a, "Mark");
    drag(a, T(18, 4), T(15, 1));
    click_tile(a, T(16, 2));
    enter(a, "inside");
    click_label(a, "Ray");
    drag(a, T(6, 8), T(10, 9));
    drag(a, T(6, 8), T(2, 10));
    check_notes(a, "arrow 4,2 1,1; mark 15,1 18,4; label 16,2 inside; ray 6,8 10,9; ray 6,8 2,10");
    close_app(a);
}

TEST(a_drag_that_comes_back_draws_only_a_mark) {
    app *a = open_with_tool("");
    for (int kind = NOTE_ARROW; kind <= NOTE_RAY; kind++) {
        mouse(a, EVENT_PRESS, pixel_of(a, T(3 * kind, 9)), BUTTON_LEFT);
        mouse(a, EVENT_MOVE, pixel_of(a, T(1, 1)), BUTTON_LEFT);
        mouse(a, EVENT_RELEASE, pixel_of(a, T(3 * kind, 9)), BUTTON_LEFT);
        if (a->prompt.open)
            press_key(a, CODE_ESCAPE, 0);
        press_key(a, 'd', 0);
    }
    check_notes(a, "mark 6,9");
    close_app(a);
}

TEST(a_new_arrow_takes_what_is_typed_next_or_is_undone) {
    app *a = open_with_tool("");
    drag(a, T(4, 2), T(1, 1));
    press_key(a, 'n', 0);
    enter(a, "n");
    drag(a, T(4, 8), T(9, 8));
    press_key(a, 'z', WITH_CTRL);
    check_notes(a, "arrow 4,2 1,1 n");
    assert_int_equal(a->tab, TAB_FIGURE);
    close_app(a);
}

TEST(a_slip_over_tiny_tiles_is_still_a_click) {
    app *a = open_with_tool("size=900x900");
    const point at = pixel_of(a, T(400, 500));
    drag_between(a, at, (point){at.x + 2, at.y + 2});
    enter(a, "here");
    check_notes(a, "label 400,500 here");
    close_app(a);
}

TEST(a_note_moves_whole_or_by_an_end_in_one_undo_step) {
    app *a = open_with_tool("arrow=2,8~8,8 mark=12,1~15,4");
    mouse(a, EVENT_PRESS, pixel_of(a, T(5, 8)), BUTTON_LEFT);
    mouse(a, EVENT_MOVE, pixel_of(a, T(7, 7)), BUTTON_LEFT);
    mouse(a, EVENT_RELEASE, pixel_of(a, T(0, 9)), BUTTON_LEFT);
    check_notes(a, "arrow 0,9 6,9; mark 12,1 15,4");
    press_key(a, 'z', WITH_CTRL);
    drag(a, T(8, 8), T(9, 5));
    check_notes(a, "arrow 2,8 9,5; mark 12,1 15,4");
    drag(a, T(9, 5), T(2, 8)); /* an arrow cannot lose its length */
    click_tile(a, T(13, 2));
    drag(a, T(13, 2), T(14, 3));
    check_notes(a, "arrow 2,8 9,5; mark 13,2 16,5");
    const camera cam = screen_camera(&a->screen);
    const box corner = camera_tile(&cam, T(13, 2));
    drag_between(a, (point){corner.x + 1, corner.y + 1}, pixel_of(a, T(18, 0)));
    check_notes(a, "arrow 2,8 9,5; mark 16,0 18,5");
    close_app(a);
}

TEST(escape_takes_back_a_drag_then_the_selection_then_the_tool) {
    app *a = open_with_tool("label=5,8~here");
    mouse(a, EVENT_PRESS, pixel_of(a, T(12, 1)), BUTTON_LEFT);
    mouse(a, EVENT_MOVE, pixel_of(a, T(15, 2)), BUTTON_LEFT);
    press_key(a, CODE_ESCAPE, 0);
    mouse(a, EVENT_RELEASE, pixel_of(a, T(15, 2)), BUTTON_LEFT);
    mouse(a, EVENT_PRESS, box_centre(find_text(a, "here")->area), BUTTON_LEFT);
    mouse(a, EVENT_MOVE, pixel_of(a, T(15, 2)), BUTTON_LEFT);
    assert_true(editor_note(&a->editor, 0)->has_offset);
    for (int i = 0; i < 3; i++)
        press_key(a, CODE_ESCAPE, 0);
    mouse(a, EVENT_RELEASE, pixel_of(a, T(15, 2)), BUTTON_LEFT);
    click_tile(a, T(3, 2));
    click_tile(a, T(12, 3));
    check_notes(a, "label 5,8 here");
    assert_tile(app_scene(a).chase.start, T(3, 2));
    assert_tile(app_scene(a).chase.end, T(12, 3));
    assert_true(a->editor.playback.player.playing);
    close_app(a);
}

TEST(select_moves_a_note_and_a_click_beside_it_only_lets_go) {
    app *a = open_with_tool("start=0,0 mark=3,7~5,9");
    click_label(a, "Select");
    drag(a, T(4, 8), T(9, 8));
    click_tile(a, T(15, 2));
    check_notes(a, "mark 8,7 10,9");
    assert_int_equal(a->tool.selected, NO_NOTE);
    assert_tile(app_scene(a).chase.start, T(0, 0));
    click_label(a, "Mark");
    click_tile(a, T(15, 2));
    check_notes(a, "mark 8,7 10,9; mark 15,2");
    close_app(a);
}

TEST(notes_are_deleted_by_button_key_or_right_click) {
    app *a = open_with_tool("mark=1,9 mark=5,9 mark=9,9");
    click_tile(a, T(5, 9));
    click_label(a, "Delete");
    mouse(a, EVENT_PRESS, pixel_of(a, T(1, 9)), BUTTON_RIGHT);
    mouse(a, EVENT_RELEASE, pixel_of(a, T(1, 9)), BUTTON_RIGHT);
    check_notes(a, "mark 9,9");
    click_tile(a, T(9, 9));
    press_key(a, 'z', WITH_CTRL);
    press_key(a, CODE_DELETE, 0); /* undo has dropped the selection */
    check_notes(a, "mark 1,9; mark 9,9");
    close_app(a);
}

TEST(a_note_is_limited_to_steps) {
    app *a = open_with_tool("start=0,0 mark=1,9 step=3");
    click_tile(a, T(1, 9));
    click_label(a, "All steps");
    click_label(a, "Only step 3");
    check_notes(a, "mark @3 1,9");
    press_key(a, CODE_RIGHT, 0);
    press_key(a, CODE_RIGHT, 0);
    click_label(a, "Step 3");
    click_label(a, "End at step 5");
    check_notes(a, "mark @3-5 1,9");
    click_label(a, "Steps 3–5");
    click_label(a, "Other steps…");
    enter(a, "９－last");
    check_notes(a, "mark @9-last 1,9");
    click_label(a, "From step 9");
    click_label(a, "Other steps…");
    enter(a, "7-2");
    assert_non_null(find_text(a, "is not a range of steps"));
    press_key(a, 'j', 0);
    assert_int_equal(app_scene(a).figure.step, 9);
    close_app(a);
}

static void shift_arrow(app *a, uint32_t code, int times) {
    while (times-- > 0)
        press_key(a, code, WITH_SHIFT);
}

TEST(the_keyboard_does_it_all) {
    app *a = open_with_tool("start=0,0");
    shift_arrow(a, CODE_DOWN, 8);
    press_key(a, CODE_ENTER, WITH_SHIFT);
    shift_arrow(a, CODE_RIGHT, 4);
    press_key(a, CODE_ENTER, 0);
    press_key(a, 'e', 0);
    enter(a, "far");
    press_key(a, CODE_ENTER, WITH_SHIFT);
    shift_arrow(a, CODE_RIGHT, 2);
    press_key(a, CODE_ENTER, WITH_SHIFT);
    check_notes(a, "arrow 0,8 6,8 far");
    shift_arrow(a, CODE_RIGHT, 10);
    press_key(a, CODE_ENTER, 0);
    enter(a, "near");
    press_key(a, CODE_ENTER, WITH_SHIFT);
    shift_arrow(a, CODE_UP, 1);
    press_key(a, CODE_ENTER, 0);
    press_key(a, 'j', 0);
    press_key(a, CODE_DELETE, 0);
    check_notes(a, "label 16,7 near");
    close_app(a);
}

TEST(the_limits_are_named) {
    app *a = open_with_tool("");
    click_tile(a, T(5, 8));
    for (int i = 0; i <= MAX_NOTE_TEXT; i++)
        type_text(a, "狐");
    assert_non_null(find_text(a, "up to 200 characters"));
    press_key(a, CODE_ENTER, 0);
    assert_int_equal(utf8_length(editor_note(&a->editor, 0)->text), MAX_NOTE_TEXT);
    press_key(a, CODE_DELETE, 0);
    for (int i = 0; i < MAX_NOTES - 1; i++)
        editor_preview_note(&a->editor, i, (note){NOTE_MARK, .shown_at = ALL_STEPS});
    drag(a, T(9, 9), T(12, 9));
    for (int tries = 0; tries < 2; tries++) {
        notice_hide(&a->notice);
        drag(a, T(15, 2), T(15 + tries, 2));
        assert_non_null(find_text(a, "up to 1,000 notes"));
        assert_false(a->prompt.open);
        assert_int_equal(notes_count(app_scene(a).figure.notes), MAX_NOTES);
    }
    close_app(a);
}

TEST(adding_a_note_shows_hidden_notes) {
    for (int by_drag = 0; by_drag <= 1; by_drag++) {
        app *a = open_with_tool("hide=notes label=2,9~hidden");
        assert_null(find_text(a, "hidden"));
        drag(a, T(12, 2), T(12 + by_drag, 2));
        assert_non_null(find_text(a, "hidden"));
        close_app(a);
    }
}

static void check_buttons_apart(const ui *all) {
    for (const widget *one = all->items; one < all->items + all->count; one++)
        for (const widget *other = all->items; other < one; other++)
            if (one->kind == WIDGET_BUTTON && other->kind == WIDGET_BUTTON &&
                !box_empty(box_overlap(one->area, other->area)))
                fail_msg("\"%s\" overlaps \"%s\"", one->label.text, other->label.text);
}

TEST(the_bars_fit_every_window_in_both_languages) {
    static const char *const scenes[] = {"lang=en compare=intercept", "lang=zh method=jps"};
    for (int i = 0; i < COUNT(scenes); i++) {
        app *a = open_with_tool(phrase_of("%s mark=@1000-2000~1,9", scenes[i]).text);
        press_key(a, 'j', 0);
        for (int width = 800; width <= 1300; width += 20) {
            resize(a, width, 600, 1);
            check_buttons_apart(&a->screen.controls);
            act(a, (ui_command){ACT_TAB, TAB_CHASE, 0});
            check_text_layout(app_draw(a), 0, scenes[i]);
            check_buttons_apart(&a->screen.controls);
            press_key(a, 'j', 0);
        }
        close_app(a);
    }
}

TEST(opening_warns_of_a_note_that_no_font_can_draw) {
    app *a = open_app("label=1,1~\U0010FFFD");
    assert_true(app_has_warning(a));
    close_app(a);
}

TEST(a_drag_places_the_text_in_tiles_and_a_button_frees_it) {
    for (int up = 0; up <= 1; up++) {
        app *a =
            open_with_tool(up ? "label=5,8~offset~2,-1~Hi y-axis=up" : "label=5,8~offset~2,-1~Hi");
        drag_between(a, pixel_of(a, T(7, 7)), pixel_of(a, T(12, 3)));
        check_notes(a, "label 5,8 offset 7,-5 Hi");
        click_label(a, "Place the text for me");
        check_notes(a, "label 5,8 Hi");
        press_key(a, 'z', WITH_CTRL);
        press_key(a, 'z', WITH_CTRL);
        check_notes(a, "label 5,8 offset 2,-1 Hi");
        close_app(a);
    }
}

TEST(a_label_made_on_an_animal_follows_it_until_told_not_to) {
    app *a = open_with_tool("start=2,3 step=0 prey-name=king");
    click_tile(a, T(2, 3));
    enter(a, "Me");
    check_notes(a, "label predator Me");
    press_key(a, 'j', 0);
    click_label(a, "On the king");
    check_notes(a, "label prey Me");
    click_label(a, "On a tile");
    check_notes(a, "label 19,11 Me");
    close_app(a);
}

RUN_TESTS(CASE(a_click_types_a_label_in_place),
          CASE(a_label_that_is_empty_or_cancelled_leaves_nothing),
          CASE(text_is_edited_and_an_emptied_label_goes), CASE(a_drag_draws_what_is_chosen),
          CASE(a_drag_that_comes_back_draws_only_a_mark),
          CASE(a_new_arrow_takes_what_is_typed_next_or_is_undone),
          CASE(a_slip_over_tiny_tiles_is_still_a_click),
          CASE(a_note_moves_whole_or_by_an_end_in_one_undo_step),
          CASE(escape_takes_back_a_drag_then_the_selection_then_the_tool),
          CASE(select_moves_a_note_and_a_click_beside_it_only_lets_go),
          CASE(notes_are_deleted_by_button_key_or_right_click), CASE(a_note_is_limited_to_steps),
          CASE(the_keyboard_does_it_all), CASE(the_limits_are_named),
          CASE(adding_a_note_shows_hidden_notes), CASE(the_bars_fit_every_window_in_both_languages),
          CASE(opening_warns_of_a_note_that_no_font_can_draw),
          CASE(a_drag_places_the_text_in_tiles_and_a_button_frees_it),
          CASE(a_label_made_on_an_animal_follows_it_until_told_not_to))
