#include "draw/paragraph.h"

#include "base/utf8.h"
#include "draw/line_break.h"

#include <string.h>

enum { LINE_SIZE = 1024 };

static const double LINE_SPACING = 1.38;
static const double SHRINK_STEP = 0.5;
static const double SMALLEST_TYPE = 6;

/* How many bytes go on the line. A word wider than the line is split. */
static size_t line_size(draw_list *list, double width, text_style style, const char *text) {
    size_t last_break = 0;
    uint32_t before = 0;
    const char *next = text;
    for (double used = 0; *next && *next != '\n';) {
        const size_t size = (size_t)(next - text);
        const uint32_t character = utf8_next(&next);
        if (size && may_break_between(before, text[size - 1] == ' ', character))
            last_break = size;
        used += style.size *
                list->metrics.measure(list->metrics.context, style.font, character).advance;
        if (size && ((used > width && character != ' ') || size + UTF8_MAX >= LINE_SIZE))
            return last_break ? last_break : size;
        before = character == ' ' ? before : character;
    }
    return (size_t)(next - text);
}

double paragraph_line_height(text_style style) {
    return round(style.size * LINE_SPACING);
}

static point anchor_in(box area, text_style style) {
    return (point){area.x + area.w * align_part(style.align), area.y + area.h / 2};
}

double draw_paragraph(draw_list *list, box area, text_style style, const char *text) {
    const double top = area.y;
    while (*text) {
        char line[LINE_SIZE];
        size_t size = line_size(list, area.w, style, text);
        memcpy(line, text, size);
        text += size + (text[size] == '\n');
        while (size && line[size - 1] == ' ')
            size--;
        line[size] = '\0';
        draw_text(list, anchor_in(cut_top(&area, paragraph_line_height(style)), style), style,
                  line);
    }
    return area.y - top;
}

double paragraph_height(draw_list *list, double width, text_style style, const char *text) {
    const bool muted = list->muted;
    list->muted = true;
    const double height = draw_paragraph(list, (box){.w = width}, style, text);
    list->muted = muted;
    return height;
}

void draw_paragraph_within(draw_list *list, box area, text_style style, const char *text) {
    while (style.size > SMALLEST_TYPE && paragraph_height(list, area.w, style, text) > area.h)
        style.size -= SHRINK_STEP;
    draw_paragraph(list, area, style, text);
}

void draw_label(draw_list *list, box area, text_style style, const char *text) {
    while (style.size > SMALLEST_TYPE && draw_text_width(list, style, text) > area.w + 0.01)
        style.size -= SHRINK_STEP;
    draw_text(list, anchor_in(area, style), style, text);
}
