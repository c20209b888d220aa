#include "support/driver.h"

#include "render/canvas.h"
#include "scene/keys.h"
#include "scene/note_syntax.h"
#include "simulation/playhead.h"

enum {
    MAX_MONKEY_NOTES = 6,
    MAX_MONKEY_FOXES = 12,
    EVENTS = 100000,
    DRAW_EVERY = 8,
    PAINT_EVERY = 400
};

enum { COURSE_EVENTS = 6000, EVENTS_A_PAGE = 40 };

static const point PHONES[] = {{360, 560}, {360, 640}, {640, 360}, {412, 915}};

static event random_key(uint64_t *seed) {
    static const char letters[] = "  mmcwwhilnts0+-=zzyg/aaxepdjff15";
    const int32_t pick = random_below(seed, 2 * (int32_t)strlen(letters));
    const uint32_t code = pick < (int32_t)strlen(letters)
                              ? (uint32_t)letters[pick]
                              : CODE_LEFT + (uint32_t)random_below(seed, CODE_F1 - CODE_LEFT + 1);
    const unsigned with = random_below(seed, 3) ? 0 : (unsigned)random_below(seed, 4);
    return (event){random_below(seed, 5) ? EVENT_KEY : EVENT_KEY_UP, .code = code, .with = with,
                   .repeat = random_below(seed, 9) == 0};
}

/* Aimed at a control, at a tile, or anywhere in or near the window. */
static point random_point(const app *a, uint64_t *seed) {
    const ui *all = &a->screen.controls;
    const int32_t first = all->first_in_popup < all->count ? all->first_in_popup : 0;
    const point control =
        box_centre(all->items[first + random_below(seed, all->count - first)].area);
    const tc_tile anywhere =
        random_tile(seed, T((int32_t)a->screen.pixels.x + 200, (int32_t)a->screen.pixels.y + 200));
    const chase_settings *board = &a->editor.document.scene.chase;
    switch (random_below(seed, 5)) {
    case 0:
    case 1: return (point){control.x * a->screen.scale, control.y * a->screen.scale};
    case 2:
        return pixel_of(a, board->pack.count > 0 && anywhere.col % 2
                               ? board->pack.tiles[0]
                               : random_tile(seed, board->size));
    case 3: return pixel_of(a, anywhere.col % 2 ? board->start : board->end);
    default: return (point){anywhere.col - 100, anywhere.row - 100};
    }
}

static event random_event(const app *a, uint64_t *seed) {
    static const char *const texts[] = {"狐", "7", "x", "%n", "\xFF\n", "", "\U0001F98A"};
    const int32_t roll = random_below(seed, 100);
    const mouse_button which =
        random_below(seed, 4) ? BUTTON_LEFT : (mouse_button)random_below(seed, 3);
    const bool touch = a->screen.controls.device.compact && roll % 8;
    if (roll < 62)
        return (event){roll < 18   ? EVENT_MOVE
                       : roll < 38 ? EVENT_PRESS
                                   : EVENT_RELEASE,
                       .at = random_point(a, seed), .button = which, .clicks = 1 + roll % 3,
                       .touch = touch};
    if (roll < 88)
        return random_key(seed);
    if (roll < 93)
        return (event){EVENT_WHEEL, .amount = random_below(seed, 21) - 10};
    if (roll < 97)
        return (event){roll % 4 ? EVENT_TEXT : EVENT_COMPOSE,
                       .text = texts[random_below(seed, COUNT(texts))]};
    if (roll < 99)
        return (event){roll % 2 ? EVENT_LEAVE : EVENT_BLUR, .text = ""};
    if (random_below(seed, 4) == 0)
        return (event){EVENT_RESIZE, .at = PHONES[random_below(seed, COUNT(PHONES))], .amount = 1,
                       .touch = true};
    const tc_tile size = random_tile(seed, random_below(seed, 3) ? T(2000, 1300) : T(2, 2));
    return (event){EVENT_RESIZE, .at = {size.col + 1, size.row + 1},
                   .amount = 1 + size.col % 3 / 2.0};
}

/* Whatever the tools leave in a scene must open again. */
static void check_figure(const scene *shown) {
    const tile_area area = shown->figure.area;
    assert_true(!area_is_given(area) || (board_contains(&shown->chase, area.low) &&
                                         board_contains(&shown->chase, area.high)));
    for (int i = 0; i < notes_count(shown->figure.notes); i++) {
        const note *one = notes_at(shown->figure.notes, i);
        buffer text = {0};
        note read;
        problem error;
        note_write(one, false, &text);
        if (!note_parse(one->kind, buffer_text(&text), false, &read, &error) ||
            !note_equals(one, &read))
            fail_msg("the note \"%s\" does not read back", buffer_text(&text));
        assert_true(board_contains(&shown->chase, one->from) &&
                    board_contains(&shown->chase, one->to));
        buffer_free(&text);
    }
}

static void check_pack(const chase_settings *board) {
    for (int32_t i = 0; i < board->pack.count; i++) {
        const tc_tile tile = board->pack.tiles[i];
        assert_int_equal(pack_find(&board->pack, tile), i);
        assert_false(tc_grid_wall(board->grid, tile) || tile_equals(tile, board->start) ||
                     tile_equals(tile, board->end));
    }
}

static void check_invariants(const app *a) {
    const scene *shown = &a->editor.document.scene;
    check_figure(shown);
    check_pack(&shown->chase);
    assert_in_range(a->editor.playback.player.playhead, 0,
                    playhead_at(a->editor.playback.player.lead + app_simulation(a)->steps));
    assert_in_range(player_step(&a->editor.playback.player), 0, app_simulation(a)->steps);
    assert_false(tc_grid_wall(shown->chase.grid, shown->chase.start) ||
                 tc_grid_wall(shown->chase.grid, shown->chase.end));
    assert_tile(tc_chase_path(app_simulation(a)->chase)[0], shown->chase.start);
    assert_true(
        a->tool.gesture.kind != GESTURE_NONE || a->prompt.open ||
        scene_equals(
            shown,
            &a->editor.document.history.revisions[a->editor.document.history.current].scene));
}

/* Large boards, long chases, many notes and many foxes would only make the monkey slow. */
static void keep_it_quick(app *a) {
    if (a->tab == TAB_LEARN)
        press_key(a, CODE_ESCAPE, 0);
    if (a->editor.document.scene.chase.size.col * a->editor.document.scene.chase.size.row > 64 * 64)
        act(a, (ui_command){ACT_RESIZE, 20, 1 + a->editor.document.history.count % 20});
    if (a->editor.document.scene.chase.max_steps > 60)
        act(a, (ui_command){ACT_SET, KEY_MAX_STEPS, 60});
    if (a->editor.document.scene.chase.pack.count > MAX_MONKEY_FOXES)
        act(a, (ui_command){.id = ACT_CLEAR_PACK});
    if (notes_count(editor_notes(&a->editor)) > MAX_MONKEY_NOTES && !a->prompt.open) {
        act(a, (ui_command){.id = ACT_NEXT_NOTE});
        act(a, (ui_command){.id = ACT_DELETE});
    }
}

TEST(random_events_never_break_the_app) {
    uint64_t seed = 14;
    app *a = open_app("");
    app_offer_welcome(a, true);
    canvas *pixels = canvas_create(test_fonts());
    unsigned gestures_seen = 0;
    unsigned notes_seen = 0;
    for (int i = 0; i < EVENTS; i++) {
        send_event(a, random_event(a, &seed));
        wait_ms(a, random_below(&seed, 80));
        check_invariants(a);
        gestures_seen |= 1U << a->tool.gesture.kind;
        if (editor_note(&a->editor, 0))
            notes_seen |= 1U << editor_note(&a->editor, 0)->kind;
        image picture;
        problem error;
        if (i % DRAW_EVERY == 0) {
            assert_null(find_text(a, "⟦"));
            assert_false(draw_failed(&a->screen.list));
        }
        if (i % PAINT_EVERY == 0 && !canvas_paint(pixels, &a->screen.list, &picture, &error))
            fail_msg("event %d: %s", i, error.text);
        keep_it_quick(a);
    }
    assert_int_equal(gestures_seen, (2U << GESTURE_STEER) - 1);
    assert_int_equal(notes_seen, (2U << NOTE_RAY) - 1);
    canvas_free(pixels);
    close_app(a);
}

TEST(random_events_never_break_a_page_of_the_course) {
    static const char typed[] = "0123456789-/.";
    uint64_t seed = 15;
    app *a = open_app("");
    for (int i = 0; i < COURSE_EVENTS; i++) {
        const int lesson = random_below(&seed, lesson_count());
        if (!shows_lesson(a) || i % EVENTS_A_PAGE == 0)
            act(a,
                (ui_command){ACT_LESSON, lesson, random_below(&seed, lesson_page_count(lesson))});
        if (i % 4)
            send_event(a, random_event(a, &seed));
        else
            press_key(a, (uint32_t)typed[random_below(&seed, COUNT(typed) - 1)], 0);
        wait_ms(a, random_below(&seed, 400));
        assert_false(a->course.page.broken);
        assert_null(find_text(a, "⟦"));
    }
    close_app(a);
}

RUN_TESTS(CASE(random_events_never_break_the_app),
          CASE(random_events_never_break_a_page_of_the_course))
