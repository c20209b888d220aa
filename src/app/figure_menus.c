#include "app/figure_menus.h"

#include "app/note_edits.h"
#include "app/panel_choices.h"
#include "scene/keys.h"
#include "view/panels.h"

#include <string.h>

phrase setting_text(language in, int32_t number) {
    return number == AUTOMATIC ? phrase_of("%s", tr(in, "picture.automatic")) : phrase_int(number);
}

static phrase step_text(language in, int32_t step) {
    return step == STEP_LAST ? phrase_of("%s", tr(in, "steps.last")) : phrase_int(step);
}

phrase steps_text(language in, step_range range) {
    const char *key = range.first == AUTOMATIC    ? "steps.all"
                      : range.first == STEP_LAST  ? "steps.only-last"
                      : range.first == range.last ? "steps.one"
                      : range.last == STEP_LAST   ? "steps.onward"
                                                  : "steps.range";
    return phrase_of("%s", tr(in, key, phrase_int(range.first).text, phrase_int(range.last).text));
}

/* A list too long for its button ends in an ellipsis. */
phrase panels_text(language in, const panel_list *panels) {
    enum { MOST_BYTES = 10 };
    if (panels->count == 0)
        return phrase_of("%s", tr(in, panels->compares ? "panels.compare" : "panels.none"));
    phrase text = {""};
    for (int i = 0; i < panels->count; i++) {
        const step_range range = panels->steps[i];
        const bool single = range.first == range.last;
        const phrase longer =
            phrase_of("%s%s%s%s%s", text.text, i ? "," : "", step_text(in, range.first).text,
                      single ? "" : "–", single ? "" : step_text(in, range.last).text);
        if (strlen(longer.text) > MOST_BYTES + strlen("–"))
            return phrase_of("%s…", text.text);
        text = longer;
    }
    return text;
}

static void add_typed(const menu_builder *to, scene_key key, const char *name, bool on) {
    add_row(to, (ui_command){.id = ACT_TYPE, .target = (int32_t)key}, tr(to->lang, name), on);
}

static void add_numbers(const menu_builder *to, scene_key key, const int32_t *numbers, int count) {
    bool listed = false;
    for (int i = 0; i < count; i++) {
        add_setting(to, key, numbers[i], setting_text(to->lang, numbers[i]).text);
        listed |= key_number(to->shown, key) == numbers[i];
    }
    add_typed(to, key, "menu.other-number", !listed);
}

void add_width_menu(const menu_builder *to) {
    static const int32_t widths[] = {AUTOMATIC, 360, 480, 700, 1000, 1400};
    add_numbers(to, KEY_WIDTH, widths, COUNT(widths));
}

void add_text_size_menu(const menu_builder *to) {
    static const int32_t sizes[] = {AUTOMATIC, 12, 15, 18, 24, 32};
    add_numbers(to, KEY_TEXT_SIZE, sizes, COUNT(sizes));
}

void add_columns_menu(const menu_builder *to) {
    static const int32_t columns[] = {AUTOMATIC, 1, 2, 3, 4};
    panel_set panels;
    panels_of(&panels, &to->shown->figure, to->from.editor->playback.sim);
    add_numbers(to, KEY_COLUMNS, columns, (int)fmin(COUNT(columns), 1 + panels.count));
}

void add_panels_menu(const menu_builder *to) {
    static const char *const names[PANEL_CHOICE_COUNT] = {"panels.one", "panels.strip",
                                                          "panels.summary", "panels.methods"};
    bool listed = false;
    for (int32_t i = 0; i < PANEL_CHOICE_COUNT; i++) {
        const panel_list panels = panels_for((panel_choice)i, &to->from.editor->playback.player);
        const bool on = !listed && memcmp(&panels, &to->shown->figure.panels, sizeof panels) == 0;
        add_row(to, (ui_command){.id = ACT_PANELS, .target = i},
                tr(to->lang, names[i], panels_text(to->lang, &panels).text), on);
        listed |= on;
    }
    add_typed(to, KEY_PANELS, "menu.other-steps", !listed);
}

static void add_range(const menu_builder *to, action_id id, const char *name, step_range range,
                      bool on) {
    const int32_t step = player_step(&to->from.editor->playback.player);
    add_row(to, (ui_command){(int32_t)id, range.first, range.last},
            tr(to->lang, name, phrase_int(step).text), on);
}

/* Each row moves one end of `now` to the step on show, and keeps the other if it can. A row that
 * would repeat one above it is left out. Returns whether one of them is `now`. */
static bool add_ranges(const menu_builder *to, action_id id, step_range now) {
    static const char *const names[] = {"steps.all", "steps.only-here", "steps.from-here",
                                        "steps.up-to-here"};
    const int32_t step = player_step(&to->from.editor->playback.player);
    const step_range ranges[] = {ALL_STEPS,
                                 {step, step},
                                 {step, now.last > step ? now.last : STEP_LAST},
                                 {now.first >= 0 && now.first < step ? now.first : 0, step}};
    bool listed = false;
    for (int i = 0; i < COUNT(ranges); i++) {
        const bool on = ranges[i].first == now.first && ranges[i].last == now.last;
        const bool is_single = ranges[i].first == step && ranges[i].last == step;
        if (is_single && (i > 1 || id == ACT_RECORDED_STEPS))
            continue;
        add_range(to, id, names[i], ranges[i], on);
        listed |= on;
    }
    return listed;
}

void add_recorded_steps_menu(const menu_builder *to) {
    const bool listed = add_ranges(to, ACT_RECORDED_STEPS, to->shown->figure.steps);
    add_typed(to, KEY_STEPS, "menu.other-steps", !listed);
}

void add_note_steps_menu(const menu_builder *to) {
    const note *selected = editor_note(to->from.editor, to->from.selected_note);
    const bool listed = add_ranges(to, ACT_NOTE_STEPS, selected ? selected->shown_at : ALL_STEPS);
    add_row(to, (ui_command){.id = ACT_TYPE_NOTE_STEPS}, tr(to->lang, "menu.other-steps"), !listed);
}
