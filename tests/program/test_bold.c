#include "support/driver.h"

#include "render/canvas.h"

typedef struct {
    double ink, width;
} drawn_text;

static drawn_text measure(canvas *pixels, const char *text, font_style font, double scale) {
    draw_list list = {0};
    image picture;
    problem error;
    draw_begin(&list, fonts_metrics(test_fonts()), 200, 30, scale);
    draw_fill(&list, list.clip, 0, 0xFF000000);
    drawn_text drawn = {.width = draw_text(&list, (point){2, 15},
                                           (text_style){14, 0xFFFFFFFF, font, ALIGN_LEFT}, text)};
    assert_true(canvas_paint(pixels, &list, &picture, &error));
    for (int i = 0; i < picture.width * picture.height; i++)
        drawn.ink += picture.pixels[i] & 0xFF;
    draw_free(&list);
    return drawn;
}

/* One canvas draws both weights, so its cache must tell them apart. */
TEST(bold_chinese_has_more_ink_in_the_same_width) {
    if (fonts_glyph(test_fonts(), FONT_BOLD, 0x72D0).character == '?')
        skip();
    canvas *pixels = canvas_create(test_fonts());
    for (int scale = 1; scale <= 4; scale++) {
        const drawn_text regular = measure(pixels, "狐狸追赶野兔", FONT_REGULAR, scale);
        const drawn_text bold = measure(pixels, "狐狸追赶野兔", FONT_BOLD, scale);
        assert_near(bold.ink / regular.ink, 1.5, 0.25);
        assert_near(bold.width, regular.width, 0);
    }
    canvas_free(pixels);
}

RUN_TESTS(CASE(bold_chinese_has_more_ink_in_the_same_width))
