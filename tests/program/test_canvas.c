#include "support/driver.h"

#include "render/canvas.h"

static int worst_difference(const image *a, const image *b) {
    int worst = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        for (int shift = BLUE; a->pixels[i] != b->pixels[i] && shift <= RED; shift += GREEN) {
            const int gap =
                abs(color_channel(a->pixels[i], shift) - color_channel(b->pixels[i], shift));
            worst = gap > worst ? gap : worst;
        }
    }
    return worst;
}

/* cairo smooths an edge a little differently where a patch cuts it, hence the slack. */
TEST(repainting_what_changed_matches_painting_everything) {
    app *a = open_app("");
    canvas *kept = canvas_create(test_fonts());
    canvas *fresh = canvas_create(test_fonts());
    press_key(a, ' ', 0);
    for (int frame = 0; frame < 40; frame++) {
        image patched;
        image whole;
        problem error;
        wait_ms(a, 97);
        mouse(a, EVENT_MOVE, (point){frame * 31, frame % 2 ? 20 : 400}, BUTTON_LEFT);
        canvas_forget(fresh);
        assert_true(canvas_paint(kept, app_draw(a), &patched, &error));
        assert_true(canvas_paint(fresh, &a->screen.list, &whole, &error));
        assert_in_range(worst_difference(&patched, &whole), 0, 24);
        assert_true(canvas_paint(kept, &a->screen.list, &patched, &error));
        assert_int_equal(patched.changed.count, 0);
    }
    canvas_free(kept);
    canvas_free(fresh);
    close_app(a);
}

static int last_inked_column(const image *picture) {
    int last = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        if ((picture->pixels[i] & 0xFF) > 0x40 && i % picture->width > last)
            last = i % picture->width;
    return last;
}

TEST(text_is_as_wide_as_it_was_measured) {
    app *a = open_app("");
    canvas *pixels = canvas_create(test_fonts());
    for (int i = 0; i < 12; i++) {
        const double scale = 1 + i % 4 * 0.25;
        const text_style style = {11 + i % 3, 0xFFFFFFFF, (font_style)(i / 4), ALIGN_LEFT};
        image picture;
        problem error;
        draw_begin(&a->screen.list, a->screen.metrics, 700, 30, scale);
        draw_fill(&a->screen.list, a->screen.list.clip, 0, 0xFF000000);
        const double width =
            draw_text(&a->screen.list, (point){0, 15}, style,
                      "The line passes nearer the diagonal tile, dy₁ < dy₂, AVAWAT");
        assert_true(canvas_paint(pixels, &a->screen.list, &picture, &error));
        assert_near(last_inked_column(&picture), width * scale, 4);
    }
    canvas_free(pixels);
    close_app(a);
}

RUN_TESTS(CASE(repainting_what_changed_matches_painting_everything),
          CASE(text_is_as_wide_as_it_was_measured))
