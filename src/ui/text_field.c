#include "ui/text_field.h"

#include <stdio.h>
#include <string.h>

enum { PADDING = 10, CARET_INSET = 7, SELECTION_INSET = 5, BORDER = 1 };

static const double SELECTION_OPACITY = 0.35;

void field_set(text_field *field, const char *text, int most) {
    *field = (text_field){.most = most};
    snprintf(field->text, sizeof field->text, "%s", text);
    field->caret = field->anchor = strlen(field->text);
}

static size_t selection_start(const text_field *field) {
    return field->caret < field->anchor ? field->caret : field->anchor;
}

static size_t selection_end(const text_field *field) {
    return field->caret < field->anchor ? field->anchor : field->caret;
}

void field_copy_selection(const text_field *field, char copy[FIELD_SIZE]) {
    const size_t start = selection_start(field);
    snprintf(copy, FIELD_SIZE, "%.*s", (int)(selection_end(field) - start), field->text + start);
}

static void erase_selection(text_field *field) {
    const char *rest = field->text + selection_end(field);
    field->caret = field->anchor = selection_start(field);
    memmove(field->text + field->caret, rest, strlen(rest) + 1);
}

/* Pasted line breaks become spaces. */
bool field_insert(text_field *field, const char *text) {
    char selected[FIELD_SIZE];
    field_copy_selection(field, selected);
    field->composing = (phrase){""};
    if (strnlen(text, FIELD_SIZE) == FIELD_SIZE ||
        utf8_length(field->text) - utf8_length(selected) + utf8_length(text) > field->most)
        return false;
    erase_selection(field);
    while (*text) {
        const uint32_t character = utf8_next(&text);
        char bytes[UTF8_MAX];
        const size_t size = utf8_encode(utf8_printable(character) ? character : ' ', bytes);
        char *at = field->text + field->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes, size);
        field->anchor = field->caret += size;
    }
    return true;
}

static size_t character_beside(const char *text, size_t at, bool forward) {
    if (!forward) {
        while (at > 0 && (text[--at] & 0xC0) == 0x80)
            continue;
        return at;
    }
    const char *next = text + at;
    if (*next)
        utf8_next(&next);
    return (size_t)(next - text);
}

/* Moves over spaces, or over anything but spaces. */
static size_t skip(const char *text, size_t at, bool forward, bool spaces) {
    while (forward ? text[at] && (text[at] == ' ') == spaces
                   : at > 0 && (text[at - 1] == ' ') == spaces)
        at = forward ? at + 1 : at - 1;
    return at;
}

/* A character on, or with Ctrl a word. */
static size_t beside_caret(const text_field *field, bool forward, unsigned with) {
    if (with & WITH_CTRL)
        return skip(field->text, skip(field->text, field->caret, forward, true), forward, false);
    return character_beside(field->text, field->caret, forward);
}

static void move_caret(text_field *field, size_t to, unsigned with) {
    field->caret = to;
    field->anchor = with & WITH_SHIFT ? field->anchor : to;
}

static void press_arrow(text_field *field, bool forward, unsigned with) {
    const size_t edge = forward ? selection_end(field) : selection_start(field);
    const bool only_deselects = field->caret != field->anchor && !with;
    move_caret(field, only_deselects ? edge : beside_caret(field, forward, with), with);
}

static void press_erase(text_field *field, bool forward, unsigned with) {
    if (field->caret == field->anchor)
        field->caret = beside_caret(field, forward, with);
    erase_selection(field);
}

static void select_all(text_field *field) {
    field->anchor = 0;
    field->caret = strlen(field->text);
}

void field_key(text_field *field, event input) {
    if (input.code == CODE_LEFT || input.code == CODE_RIGHT)
        press_arrow(field, input.code == CODE_RIGHT, input.with);
    else if (input.code == CODE_HOME || input.code == CODE_END)
        move_caret(field, input.code == CODE_END ? strlen(field->text) : 0, input.with);
    else if (input.code == CODE_BACKSPACE || input.code == CODE_DELETE)
        press_erase(field, input.code == CODE_DELETE, input.with);
    else if (input.code == 'a' && input.with == WITH_CTRL)
        select_all(field);
}

static double width_of(text_metrics metrics, const char *text) {
    return TYPE_CAPTION * text_width(metrics, FONT_REGULAR, text);
}

static double width_before(const text_field *field, text_metrics metrics, size_t at) {
    return width_of(metrics, field->text) - width_of(metrics, field->text + at);
}

static double text_left(const text_field *field) {
    return field->area.x + PADDING - field->slide;
}

double field_width(const text_field *field, text_metrics metrics) {
    return ceil(width_of(metrics, field->text) + width_of(metrics, field->composing.text)) +
           2 * PADDING;
}

void field_place(text_field *field, text_metrics metrics, box area) {
    const double shown = area.w - 2 * PADDING;
    const double composing = width_of(metrics, field->composing.text);
    const double caret = width_before(field, metrics, field->caret) + composing;
    field->area = area;
    field->slide = clamp(clamp(field->slide, caret - shown, caret), 0,
                         width_of(metrics, field->text) + composing - shown);
}

/* The gap between two characters that is nearest the point. */
static size_t position_at(const text_field *field, text_metrics metrics, point at) {
    double x = text_left(field);
    for (const char *next = field->text; *next;) {
        const size_t position = (size_t)(next - field->text);
        const double width =
            TYPE_CAPTION * metrics.measure(metrics.context, FONT_REGULAR, utf8_next(&next)).advance;
        if (at.x < x + width / 2)
            return position;
        x += width;
    }
    return strlen(field->text);
}

void field_press(text_field *field, text_metrics metrics, point at, int clicks) {
    move_caret(field, position_at(field, metrics, at), 0);
    if (clicks == 2) {
        field->anchor = skip(field->text, field->caret, false, false);
        field->caret = skip(field->text, field->caret, true, false);
    } else if (clicks > 2) {
        select_all(field);
    }
}

void field_drag(text_field *field, text_metrics metrics, point at) {
    field->caret = position_at(field, metrics, at);
}

static void draw_selection(const text_field *field, draw_list *list, color ink) {
    const double from = width_before(field, list->metrics, selection_start(field));
    const double to = width_before(field, list->metrics, selection_end(field));
    const box line = box_inset(field->area, 0, SELECTION_INSET);
    if (field->caret != field->anchor && !*field->composing.text)
        draw_fill(list, (box){text_left(field) + from, line.y, to - from, line.h}, 0,
                  color_faded(ink, SELECTION_OPACITY));
}

void field_draw(const text_field *field, draw_list *list, const control_colors *colors,
                const char *placeholder) {
    const text_style type = text_regular(TYPE_CAPTION, colors->text);
    const box line = box_inset(field->area, 0, CARET_INSET);
    char before[FIELD_SIZE];
    snprintf(before, sizeof before, "%.*s", (int)field->caret, field->text);
    draw_box(list, field->area, RADIUS_CONTROL, (paint){colors->panel, colors->accent, BORDER, 0});
    const box outer = draw_clip(list, box_inset(field->area, 2 * BORDER, 0));
    draw_selection(field, list, colors->accent);
    point at = {text_left(field), box_centre(line).y};
    at.x += draw_text(list, at, type, before);
    const double composing = draw_text(list, at, type, field->composing.text);
    draw_fill(list, (box){at.x, line.y + line.h, composing, 1}, 0, type.ink);
    at.x += composing;
    draw_fill(list, (box){at.x, line.y, 1, line.h}, 0, colors->accent);
    draw_text(list, at, type, field->text + field->caret);
    if (!*field->text && !*field->composing.text)
        draw_text(list, (point){at.x + CARET_INSET, at.y}, text_regular(TYPE_BODY, colors->muted),
                  placeholder);
    draw_clip(list, outer);
}
