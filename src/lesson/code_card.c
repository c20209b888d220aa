#include "lesson/code_card.h"

#include "lesson/blanks.h"
#include "lesson/commands.h"

#include <string.h>

enum {
    PADDING = 12,
    BLANK_PADDING = 6,
    BLANK_EXTRA = 8,
    BLANK_INSET = 2,
    TABS_GAP = 10,
    BOLD_OUTLINE = 3
};

static const double BLANK_TINT = 0.18;

static bool shows_function(const page *p) {
    return page_says(p->id, "kind", "function");
}

static sentence code_of(const page *p) {
    return shows_function(p) ? function_text(p->memory->code_in) : page_value(p->id, "code");
}

/* Rich text, with each variable in the colour of its quantity. */
static sentence colored(const char *code, size_t size) {
    static const char *const names[][2] = {{"dx", "dx"}, {"dy", "dy"}, {"error", "ei"}};
    sentence made = {""};
    for (size_t at = 0; at < size;) {
        const size_t letters = strspn(code + at, "abcdefghijklmnopqrstuvwxyz");
        const phrase word = phrase_of(
            "%.*s", (int)(letters ? fmin((double)letters, (double)(size - at)) : 1), code + at);
        phrase shown = word;
        for (int i = 0; i < COUNT(names); i++)
            shown = strcmp(word.text, names[i][0]) == 0
                        ? phrase_of("[%s|%s]", names[i][1], word.text)
                        : shown;
        sentence_add(&made, shown.text, sizeof shown.text);
        at += strlen(word.text);
    }
    return made;
}

static double draw_code(const page_painter *with, box line, text_style type, const char *code,
                        size_t size) {
    const sentence rich = colored(code, size);
    const double width = rich_width(with->list, type, rich.text);
    line.w = width + 1;
    paint_line(with, line, type, rich.text);
    return width;
}

/* As wide as its longest option, so that the line holds still. */
static double draw_blank(const page *p, const page_painter *with, box line, text_style type,
                         const blank *open) {
    const char *text = blank_text(p, open);
    double width = 0;
    for (int i = 0; i < open->count; i++)
        width = fmax(width, draw_text_width(with->list, type, open->options[i].text));
    const box area = {line.x, line.y + BLANK_INSET, width + 2 * BLANK_PADDING + ICON_SIZE,
                      line.h - 2 * BLANK_INSET};
    box inside = box_inset(area, BLANK_PADDING, 0);
    const color accent = with->theme->accent;
    draw_box(with->list, area, RADIUS_CONTROL,
             (paint){color_mix(with->theme->code, accent, BLANK_TINT), accent,
                     open->index == blank_to_do(p) ? BOLD_OUTLINE : 1, 0});
    draw_icon(with->list, ICON_DROP, box_centre(cut_right(&inside, ICON_SIZE / 2.0)), accent);
    draw_code(with, inside, type, text ? text : "?", strlen(text ? text : "?"));
    add_area(with, area, (ui_command){.id = ANSWER_OPEN_BLANK, .target = open->index});
    return area.w;
}

static bool has_open_blank(const page *p, const char *line, const char *end) {
    while ((line = memchr(line, '@', (size_t)(end - line))))
        if (blank_in_code(p, &line).index != UNANSWERED)
            return true;
    return false;
}

/* Returns its width and height. */
static point draw_code_line(const page *p, const page_painter *with, point at, text_style type,
                            const char *code, const char *end) {
    box line = {at.x, at.y, 0, paragraph_line_height(type)};
    if (has_open_blank(p, code, end))
        line.h = ui_target(with->controls, line.h + BLANK_EXTRA);
    while (code < end) {
        const size_t plain = strcspn(code, "@\n");
        line.x += draw_code(with, line, type, code, plain);
        code += plain;
        if (code == end)
            break;
        const blank found = blank_in_code(p, &code);
        const char *given = found.options[found.right].text;
        line.x += found.index == UNANSWERED ? draw_code(with, line, type, given, strlen(given))
                                            : draw_blank(p, with, line, type, &found);
    }
    return (point){line.x - at.x, line.h};
}

static point draw_lines(const page *p, const page_painter *with, point at, double type_size,
                        const char *code) {
    point size = {0, 0};
    while (*code) {
        const char *end = code + strcspn(code, "\n");
        const point line = draw_code_line(p, with, (point){at.x, at.y + size.y},
                                          text_mono(type_size, with->theme->text), code, end);
        size = (point){fmax(size.x, line.x), size.y + line.y};
        code = end + (*end == '\n');
    }
    return size;
}

static point measure_lines(const page *p, const page_painter *with, double type_size,
                           const char *code) {
    const painter_mark before = begin_measuring(with);
    const point size = draw_lines(p, with, (point){0, 0}, type_size, code);
    end_measuring(with, before);
    return size;
}

/* The function's card fits every language, so that its tabs hold still. */
point code_card_size(const page *p, const page_painter *with, double type_size) {
    point size = measure_lines(p, with, type_size, code_of(p).text);
    if (size.y == 0)
        return size;
    for (code_language in = 0; shows_function(p) && in < CODE_IN_COUNT; in++) {
        const point other = measure_lines(p, with, type_size, function_text(in).text);
        size = (point){fmax(size.x, other.x), fmax(size.y, other.y)};
    }
    return (point){
        ceil(size.x) + 2 * PADDING,
        size.y + 2 * PADDING +
            (shows_function(p) ? ui_target(with->controls, BUTTON_HEIGHT) + TABS_GAP : 0)};
}

static void add_tabs(const page *p, const page_painter *with, box row) {
    static const char *const labels[CODE_IN_COUNT] = {"C", "Python", "JavaScript"};
    for (int32_t in = 0; in < CODE_IN_COUNT; in++) {
        widget tab =
            button((ui_command){.id = ANSWER_CODE_LANGUAGE, .value = in}, ICON_NONE, labels[in]);
        tab.on = in == (int32_t)p->memory->code_in;
        ui_add_left(with->controls, &row, tab);
    }
}

void draw_code_card(const page *p, const page_painter *with, box area, double type_size) {
    box rest = box_inset(area, PADDING, PADDING);
    draw_fill(with->list, area, RADIUS_PANEL, card_color(with));
    if (shows_function(p)) {
        add_tabs(p, with, cut_top(&rest, ui_target(with->controls, BUTTON_HEIGHT)));
        cut_top(&rest, TABS_GAP);
    }
    draw_lines(p, with, (point){rest.x, rest.y}, type_size, code_of(p).text);
}
