#include "web/browser_metrics.h"

#include "base/utf8.h"
#include "web/browser_canvas.h"

/* From Hebrew up to the punctuation, letters may join or change their order. */
enum { SHAPED_FROM = 0x0590, SHAPED_UNTIL = 0x2000 };

/* A browser finds a font for every character itself. */
static glyph_metrics measure(void *context, font_style style, uint32_t character) {
    (void)context;
    return (glyph_metrics){character_width(character, style == FONT_BOLD, style == FONT_MONO),
                           false};
}

static void mirror(character_place *places, int count, double width) {
    for (int i = 0; i < count; i++)
        places[i] =
            (character_place){width - places[i].left - places[i].width, places[i].width, true};
}

static line_metrics measure_line(void *context, font_style style, const char *text,
                                 character_place *places) {
    line_metrics line = {0};
    bool is_shaped = false;
    int count = 0;
    for (const char *next = text; *next; count++) {
        const uint32_t character = utf8_next(&next);
        const double advance = measure(context, style, character).advance;
        is_shaped |= character >= SHAPED_FROM && character < SHAPED_UNTIL;
        if (places)
            places[count] = (character_place){line.width, advance, false};
        line.width += advance;
    }
    if (!is_shaped)
        return line;
    line = (line_metrics){line_width(text, style == FONT_BOLD, style == FONT_MONO),
                          starts_right_to_left(text)};
    if (places && line.right_to_left)
        mirror(places, count, line.width);
    return line;
}

text_metrics browser_metrics(void) {
    return (text_metrics){measure, measure_line, NULL};
}
