#include "app/menus.h"

#include "app/figure_menus.h"
#include "app/frame.h"
#include "app/speeds.h"
#include "lesson/lesson_menu.h"
#include "scene/keys.h"
#include "view/view.h"

widget menu_button(menu which, const char *label) {
    static const char *const tips[MENU_COUNT] = {
        [MENU_LESSONS] = "tip.lessons",
        [MENU_METHOD] = "tip.method",
        [MENU_COMPARE] = "tip.compare",
        [MENU_SPEED] = "tip.speed",
        [MENU_WIDTH] = "tip.width",
        [MENU_TEXT_SIZE] = "tip.text-size",
        [MENU_PANELS] = "tip.panels",
        [MENU_COLUMNS] = "tip.columns",
        [MENU_RECORDED_STEPS] = "tip.recorded-steps",
        [MENU_NOTE_STEPS] = "tip.note-steps",
    };
    widget item = button((ui_command){.id = ACT_MENU, .target = (int32_t)which}, ICON_NONE, label);
    item.tip = tips[which];
    item.drops_down = true;
    return item;
}

/* Each choice is named by the entry "KEY.CHOICE" of the language table. */
static void add_choices(const menu_builder *to, scene_key key) {
    const key_spec *spec = &KEYS[key];
    for (int32_t i = 0; spec->choices[i]; i++)
        add_setting(to, key, key_choice_value(key, i),
                    tr(to->lang, phrase_of("%s.%s", spec->name, spec->choices[i]).text));
}

static void add_method_menu(const menu_builder *to) {
    add_choices(to, KEY_METHOD);
    add_heading(to, "menu.tie");
    add_choices(to, KEY_TIE);
    add_heading(to, "menu.replan");
    add_choices(to, KEY_REPLAN);
}

static void add_lessons_menu(const menu_builder *to) {
    add_row(to, (ui_command){.id = ACT_COURSE},
            tr(to->lang, progress_is_begun(to->from.made) ? "course.resume" : "course.start"),
            false);
    add_lesson_rows(to->controls, to->lang, to->from.made, ACT_LESSON);
}

static void add_compare_menu(const menu_builder *to) {
    const language in = to->lang;
    add_setting(to, KEY_COMPARE, 0, tr(in, "compare.none"));
    for (int32_t method = 0; METHOD_NAMES[method]; method++)
        add_setting(to, KEY_COMPARE, method + 1, method_text(in, method).text);
}

static void add_board_menu(const menu_builder *to) {
    static const char *const fills[TERRAIN_COUNT] = {"fill.empty", "fill.rocks", "fill.rooms",
                                                     "fill.maze"};
    static const tc_tile sizes[] = {{12, 8}, {30, 30}, {63, 47}, {255, 255}};
    const language in = to->lang;
    for (int32_t i = 0; i < TERRAIN_COUNT; i++)
        add_row(to, (ui_command){.id = ACT_FILL, .target = i}, tr(in, fills[i]), false);
    add_action(to, ACT_PACK_TOOL);
    add_heading(to, "menu.size");
    for (int i = 0; i < COUNT(sizes); i++)
        add_row(to, (ui_command){ACT_RESIZE, sizes[i].col, sizes[i].row},
                phrase_of("%d × %d", sizes[i].col, sizes[i].row).text,
                tile_equals(sizes[i], to->shown->chase.size));
    add_row(to, (ui_command){.id = ACT_TYPE, .target = KEY_SIZE}, tr(in, "menu.other-size"), false);
    add_heading(to, "menu.ways");
    add_choices(to, KEY_WAYS);
    if (to->shown->chase.ways == FOUR_WAYS)
        return;
    add_heading(to, "menu.corners");
    add_choices(to, KEY_CORNERS);
}

/* Evading does better what fleeing does, so only a scene that already flees shows both. */
static void add_prey_choices(const menu_builder *to) {
    static const int32_t kinds[] = {TC_PREY_STILL, TC_PREY_EVADE, TC_PREY_FLEE, TC_PREY_WANDER,
                                    TC_PREY_MOVES};
    for (int i = 0; i < COUNT(kinds); i++)
        if (kinds[i] != TC_PREY_FLEE || to->shown->chase.prey == TC_PREY_FLEE)
            add_setting(
                to, KEY_PREY, kinds[i],
                tr(to->lang, phrase_of("prey.%s", key_choice_name(KEY_PREY, kinds[i])).text));
}

static void add_prey_menu(const menu_builder *to) {
    static const char *const paces[] = {"pace.1", "pace.2", "pace.3"};
    const scene *shown = to->shown;
    add_prey_choices(to);
    disable_last_row(to, shown->chase.moves.size == 0);
    add_action(to, ACT_STEER);
    add_action(to, ACT_RESEED);
    disable_last_row(to, shown->chase.prey != TC_PREY_FLEE && shown->chase.prey != TC_PREY_WANDER);
    add_heading(to, "menu.pace");
    for (int32_t i = 0; i < COUNT(paces); i++)
        add_setting(to, KEY_PREY_PACE, i + 1, tr(to->lang, paces[i]));
}

static void add_layers(const menu_builder *to) {
    const language in = to->lang;
    const int32_t shown = figure_layers(&to->shown->figure, true);
    for (int32_t i = 0; i < LAYER_COUNT; i++)
        add_row(to,
                (ui_command){.id = i == LAYER_INSPECTOR ? ACT_INSPECTOR : ACT_LAYER, .target = i},
                tr(in, phrase_of("layer.%s", KEYS[KEY_SHOW].choices[i]).text), shown >> i & 1);
}

static void add_view_menu(const menu_builder *to) {
    const language in = to->lang;
    problem unavailable;
    add_layers(to);
    add_heading(to, "menu.theme");
    add_choices(to, KEY_THEME);
    add_heading(to, "menu.lang");
    add_setting(to, KEY_LANG, LANG_EN, tr(in, "lang.en"));
    add_setting(to, KEY_LANG, LANG_ZH,
                tr(in, language_available(to->controls->list->metrics, LANG_ZH, &unavailable)
                           ? "lang.zh"
                           : "lang.zh-missing"));
    add_heading(to, NULL);
    add_action(to, ACT_ZOOM_IN);
    add_action(to, ACT_ZOOM_OUT);
    add_action(to, ACT_FIT);
}

static void add_speed_menu(const menu_builder *to) {
    for (int i = 0; i < SPEED_COUNT; i++)
        add_setting(to, KEY_SPEED, speed_at(i), speed_text(to->lang, speed_at(i)).text);
}

static void add_scene_actions(const menu_builder *to) {
    add_action(to, ACT_OPEN);
    if (ui_offers(to->controls, ACT_OPEN_RECENT)) {
        add_row(to, (ui_command){.id = ACT_MENU, .target = MENU_RECENT},
                tr(to->lang, "menu.recent"), false);
        disable_last_row(to, to->from.recent->count == 0);
    }
    add_action(to, ACT_SAVE);
    add_action(to, ACT_SAVE_AS);
    add_action(to, ACT_COPY);
    add_action(to, ACT_COPY_LINK);
    add_action(to, ACT_PASTE);
    add_action(to, ACT_UNDO);
    disable_last_row(to, !history_can_move(&to->from.editor->document.history, -1));
    add_action(to, ACT_REDO);
    disable_last_row(to, !history_can_move(&to->from.editor->document.history, 1));
}

static void add_picture_settings(const menu_builder *to) {
    const figure_settings *figure = &to->shown->figure;
    const bool crops = framing_of(figure) == FRAMING_CROP;
    add_action(to, ACT_PICTURE_TOOL);
    add_action(to, ACT_CAPTION);
    add_row(to, (ui_command){.id = ACT_PICTURED_INSPECTOR},
            tr(to->lang, ACTIONS[ACT_PICTURED_INSPECTOR].name),
            figure_layers(figure, false) >> LAYER_INSPECTOR & 1);
    add_row(to, (ui_command){.id = ACT_FRAMING, .target = crops ? FRAMING_NONE : FRAMING_CROP},
            tr(to->lang, "menu.crop"), crops);
    add_row(to, (ui_command){.id = ACT_DOUBLE_PIXELS}, tr(to->lang, "menu.scale"),
            figure->scale == 2 * THOUSAND);
}

static void add_file_menu(const menu_builder *to) {
    static const action_id captures[] = {ACT_PICTURE_AS, ACT_COPY_PICTURE, ACT_PNG,       ACT_SVG,
                                         ACT_GIF,        ACT_FRAMES,       ACT_WINDOW_PNG};
    add_scene_actions(to);
    add_heading(to, "menu.captures");
    for (int i = 0; i < COUNT(captures); i++)
        add_action(to, captures[i]);
    add_heading(to, "menu.pictures");
    add_picture_settings(to);
    if (ui_offers(to->controls, ACT_QUIT))
        add_heading(to, NULL);
    add_action(to, ACT_QUIT);
}

static void add_recent_menu(const menu_builder *to) {
    for (int i = 0; i < to->from.recent->count; i++)
        add_row(to, (ui_command){.id = ACT_OPEN_RECENT, .value = i}, to->from.recent->names[i].text,
                false);
}

static void add_rows(const menu_builder *to, menu which) {
    switch (which) {
    case MENU_LESSONS: add_lessons_menu(to); break;
    case MENU_METHOD: add_method_menu(to); break;
    case MENU_COMPARE: add_compare_menu(to); break;
    case MENU_BOARD: add_board_menu(to); break;
    case MENU_PREY: add_prey_menu(to); break;
    case MENU_FILE: add_file_menu(to); break;
    case MENU_RECENT: add_recent_menu(to); break;
    case MENU_VIEW: add_view_menu(to); break;
    case MENU_SPEED: add_speed_menu(to); break;
    case MENU_WIDTH: add_width_menu(to); break;
    case MENU_TEXT_SIZE: add_text_size_menu(to); break;
    case MENU_PANELS: add_panels_menu(to); break;
    case MENU_COLUMNS: add_columns_menu(to); break;
    case MENU_RECORDED_STEPS: add_recorded_steps_menu(to); break;
    case MENU_NOTE_STEPS: add_note_steps_menu(to); break;
    case MENU_FOLDED: add_folded_rows(to->from.folded, to->controls, to->lang); break;
    case MENU_NONE:
    case MENU_COUNT: break;
    }
}

static const widget *button_of(const ui *controls, menu which) {
    return ui_find(controls, (widget_id){.command = {.id = ACT_MENU, .target = (int32_t)which}});
}

void menu_lay_out(ui *controls, menu which, menu_sources from, scroll *pane, box window) {
    const scene *shown = &from.editor->document.scene;
    const menu opened_from = which == MENU_RECENT ? MENU_FILE : which;
    const widget *opener = button_of(controls, opened_from);
    opener = opener ? opener : button_of(controls, MENU_FOLDED);
    ui_begin_popup(controls, window);
    add_rows(&(menu_builder){controls, from, shown, figure_language(&shown->figure)}, which);
    menu_place(controls, pane, opener ? opener->area : window, window);
}
