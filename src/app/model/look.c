#include "app/model/look.h"

#include "scene/finish.h"
#include "view/board/legend.h"

#include <string.h>

static void apply(editor *ed, const figure_settings *wanted) {
    editor_apply(ed, (scene_edit){EDIT_FIGURE, .figure = wanted});
}

theme_name look_theme(const editor *ed) {
    const figure_settings *shown = &ed->document.scene.figure;
    return shown->theme == THEME_AUTO && ed->previews_dark ? THEME_DARK : figure_theme(shown);
}

uint32_t look_color(const editor *ed, color_role role) {
    const color_choice given = ed->document.scene.figure.style.colors[role];
    return look_theme(ed) == THEME_DARK ? given.dark : given.light;
}

void look_set_number(editor *ed, scene_key key, int32_t value) {
    scene wanted = ed->document.scene;
    scene_apply(&wanted, (scene_edit){EDIT_NUMBER, .number = {key, value}});
    apply(ed, &wanted.figure);
}

void look_toggle(editor *ed, scene_key key) {
    const figure_settings *shown = &ed->document.scene.figure;
    const int32_t scale = shown->scale == 2 * THOUSAND ? THOUSAND : 2 * THOUSAND;
    editor_set(ed, key, key == KEY_SCALE ? scale : !shown->embed);
}

void look_set_size(editor *ed, int32_t width, int32_t height) {
    figure_settings wanted = ed->document.scene.figure;
    wanted.width = width;
    wanted.height = height;
    wanted.tile = AUTOMATIC;
    apply(ed, &wanted);
}

/* A figure of one theme has one colour, unless its author has already given it two. */
void look_set_color(editor *ed, color_role role, uint32_t value) {
    figure_settings wanted = ed->document.scene.figure;
    color_choice *pair = &wanted.style.colors[role];
    if (wanted.theme != THEME_AUTO && pair->light == pair->dark)
        *pair = (color_choice){value, value};
    else
        *(look_theme(ed) == THEME_DARK ? &pair->dark : &pair->light) = value;
    apply(ed, &wanted);
}

bool look_type(editor *ed, scene_key key, const char *text, problem *error) {
    const value_kind kind = KEYS[key].kind;
    scene parsed = {0};
    bool well = key_set(&parsed, key, text, FROM_FLAG, error);
    if (well && scene_unread_file(&parsed) != KEY_COUNT)
        well = fail(error, key == KEY_FONT ? "look.not-a-family" : "look.not-a-character");
    const color_choice *pair = kind == VALUE_COLOR ? key_field(&parsed, key) : NULL;
    if (well && pair && pair->light == pair->dark)
        look_set_color(ed, (color_role)(key - KEY_BACKGROUND), pair->light);
    else if (well && (pair || kind == VALUE_SPRITE || kind == VALUE_TEXT))
        editor_apply(ed, (scene_edit){EDIT_TYPED, .typed = {key, text}});
    else if (well)
        look_set_number(ed, key, key_number(&parsed, key));
    scene_free(&parsed);
    return well;
}

void look_drop_style(editor *ed) {
    figure_settings wanted = ed->document.scene.figure;
    wanted.style = (figure_style){0};
    apply(ed, &wanted);
}

static void add_entry(legend_entries *entries, int added) {
    entries->order[entries->count++] = added;
    entries->named |= (uint64_t)1 << added;
}

uint64_t look_legend(const editor *ed, uint64_t usual, legend_entries *entries) {
    if (legend_parse(ed->document.scene.figure.legend, entries, &(problem){0}) && entries->count)
        return entries->named;
    *entries = (legend_entries){0};
    for (int i = 1; i <= LEGEND_NAME_COUNT; i++) /* the status, which is number 0, comes last */
        if (usual >> i % LEGEND_NAME_COUNT & 1)
            add_entry(entries, i % LEGEND_NAME_COUNT);
    return entries->named;
}

/* Writes them as the key's value, and returns where the words of entry `sought` begin. */
static size_t legend_write(const legend_entries *entries, int sought, buffer *text) {
    size_t found = 0;
    for (int i = 0; i < entries->count; i++) {
        const int one = entries->order[i];
        const char *words = entries->words[one].text;
        if (!(entries->named >> one & 1))
            continue;
        buffer_printf(text, "%s%s%s", text->size ? "; " : "", LEGEND_NAMES[one],
                      *words ? ": " : "");
        found = one == sought ? text->size : found;
        buffer_puts(text, words);
    }
    return found;
}

bool look_toggle_entry(editor *ed, uint64_t usual, int toggled, problem *error) {
    legend_entries entries;
    if (look_legend(ed, usual, &entries) >> toggled & 1)
        entries.named &= ~((uint64_t)1 << toggled);
    else
        add_entry(&entries, toggled);
    buffer text = {0};
    legend_write(&entries, toggled, &text);
    const bool well =
        text.failed ? out_of_memory(error) : look_type(ed, KEY_LEGEND, buffer_text(&text), error);
    buffer_free(&text);
    return well;
}

void look_edit_legend(const editor *ed, const view *picture, uint64_t usual, int entry,
                      text_field *field) {
    const bool is_one = entry < SYMBOL_COUNT;
    legend_entries entries;
    look_legend(ed, usual, &entries);
    if (is_one && !*entries.words[entry].text)
        entries.words[entry] = legend_label(picture, (board_symbol)entry);
    buffer text = {0};
    const size_t first = legend_write(&entries, entry, &text);
    if (text.failed || !field_insert(field, buffer_text(&text))) {
        field_set(field, ed->document.scene.figure.legend, field->most);
    } else if (is_one) {
        field->anchor = first;
        field->caret = first + strlen(entries.words[entry].text);
    }
    buffer_free(&text);
}
