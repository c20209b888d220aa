#include "app/field.h"

#include "app/edit.h"
#include "app/walls.h"
#include "base/utf8.h"
#include "scene/keys.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 12, FIELD_HEIGHT = 32, FIELD_PADDING = 10, TALLEST = 84, CARET_INSET = 7 };

void field_begin(app *a, scene_key key) {
    a->field = (text_field){.open = true, .key = key};
    if (key == KEY_CAPTION)
        memcpy(a->field.text, a->sim.scene.figure.caption, sizeof a->field.text);
    a->field.caret = strlen(a->field.text);
}

void field_finish(app *a) {
    problem error;
    scene typed = a->sim.scene;
    a->field.open = false;
    if (a->field.key == KEY_SIZE && !*a->field.text)
        return;
    if (!key_set(&typed, a->field.key, a->field.text, FROM_FLAG, &error)) {
        app_notify(a, true, error.text);
    } else if (a->field.key == KEY_SIZE) {
        walls_resize(a, typed.chase.size);
    } else {
        a->sim.scene = typed;
        edit_commit(a);
        if (!caption_drawable(a->metrics, &typed, &error))
            app_notify(a, true, error.text);
    }
}

static size_t character_before(const text_field *field) {
    size_t at = field->caret;
    while (at > 0 && (field->text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const text_field *field) {
    const char *next = field->text + field->caret;
    if (*next)
        utf8_next(&next);
    return (size_t)(next - field->text);
}

static void erase(text_field *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

void field_key(app *a, event input) {
    text_field *field = &a->field;
    if (*field->composing.text)
        return; /* the keys are the input method's */
    switch (input.code) {
    case CODE_ENTER: field_finish(a); break;
    case CODE_ESCAPE: field->open = false; break;
    case CODE_LEFT: field->caret = character_before(field); break;
    case CODE_RIGHT: field->caret = character_after(field); break;
    case CODE_HOME: field->caret = 0; break;
    case CODE_END: field->caret = strlen(field->text); break;
    case CODE_BACKSPACE:
        erase(field, input.with & WITH_CTRL ? 0 : character_before(field), field->caret);
        break;
    case CODE_DELETE: erase(field, field->caret, character_after(field)); break;
    default: {
        const request wanted = ACTIONS[action_for_key(input.code, input.with).id].request;
        if (wanted == REQUEST_SAVE)
            field_finish(a);
        a->request = input.with & WITH_CTRL ? wanted : REQUEST_NONE;
    }
    }
}

/* Pasted line breaks become spaces, since a caption is one line. */
void field_insert(app *a, const char *text) {
    text_field *field = &a->field;
    field->composing = (phrase){""};
    if (utf8_length(field->text) + utf8_length(text) > MAX_CAPTION) {
        app_notify(a, true,
                   tr(app_language(a), "notice.long-caption", phrase_int(MAX_CAPTION).text));
        return;
    }
    while (*text) {
        const uint32_t character = utf8_next(&text);
        char bytes[UTF8_MAX];
        const size_t size = utf8_encode(utf8_printable(character) ? character : ' ', bytes);
        char *at = field->text + field->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes, size);
        field->caret += size;
    }
}

void field_compose(app *a, const char *text) {
    a->field.composing = phrase_of("%s", text);
}

void field_lay_out(app *a, const view *v, box *stage) {
    const char *text = a->sim.scene.figure.caption;
    if (!a->field.open && !*text)
        return;
    const double needed = paragraph_height(v->list, stage->w - 2 * MARGIN, caption_type(v), text);
    cut_top(stage, MARGIN);
    a->layout.caption =
        box_inset(cut_top(stage, a->field.open ? FIELD_HEIGHT : fmin(needed, TALLEST)), MARGIN, 0);
    if (!a->field.open)
        widgets_add(&a->layout.widgets,
                    (widget){.kind = WIDGET_AREA, .action = {.id = ACT_CAPTION}},
                    a->layout.caption);
}

/* The text slides left as far as it must to keep the caret in view. */
static void draw_field(const text_field *field, const view *v, box area) {
    const text_style type = aligned(caption_type(v), ALIGN_LEFT);
    char before[CAPTION_SIZE];
    snprintf(before, sizeof before, "%.*s", (int)field->caret, field->text);
    draw_box(v->list, area, RADIUS_CONTROL, (paint){v->theme->panel, v->theme->accent, 1, 0});
    const box inside = box_inset(area, FIELD_PADDING, 0);
    const double composing = draw_text_width(v->list, type, field->composing.text);
    const double to_caret = draw_text_width(v->list, type, before) + composing;
    const box outer = draw_clip(v->list, box_inset(area, 2, 0));
    point at = {inside.x - fmax(0, to_caret - inside.w), box_centre(area).y};
    at.x += draw_text(v->list, at, type, before);
    draw_fill(v->list, (box){at.x, area.y + area.h - CARET_INSET, composing, 1}, 0, type.ink);
    at.x += draw_text(v->list, at, type, field->composing.text);
    draw_fill(v->list, (box){at.x, area.y + CARET_INSET, 1, area.h - 2 * CARET_INSET}, 0,
              v->theme->accent);
    draw_text(v->list, at, type, field->text + field->caret);
    if (!*field->text && !*field->composing.text)
        draw_text(v->list, (point){at.x + CARET_INSET, at.y}, view_type(TYPE_BODY, v->theme->muted),
                  tr(v->lang, field->key == KEY_SIZE ? "field.size" : "field.caption"));
    draw_clip(v->list, outer);
}

void field_draw(const app *a, const view *v) {
    if (a->field.open)
        draw_field(&a->field, v, a->layout.caption);
    else
        draw_paragraph_within(v->list, a->layout.caption, caption_type(v),
                              a->sim.scene.figure.caption);
}
