#include "app/menus.h"

#include "app/edit.h"

#include "app/run_action.h"
#include "scene/keys.h"
#include "scene/terrain.h"

enum { ITEM_HEIGHT = 26, HEADING_HEIGHT = 20, RULE_HEIGHT = 9, MENU_PADDING = 5 };

widget menu_button(menu which, const char *label) {
    static const char *const tips[MENU_COUNT] = {
        [MENU_LESSONS] = "tip.lessons",
        [MENU_METHOD] = "tip.method",
        [MENU_COMPARE] = "tip.compare",
        [MENU_SPEED] = "tip.speed",
    };
    widget item = button((action){.id = ACT_MENU, .target = (int32_t)which}, ICON_NONE, label);
    item.tip = tips[which];
    return item;
}

phrase speed_text(language in, int32_t speed) {
    return phrase_of("%s", tr(in, speed == THOUSAND ? "bar.speed-one" : "bar.speed",
                              phrase_decimal((double)speed / THOUSAND, 3).text));
}

static void add_row(app *a, action what, const char *label, bool on) {
    widget item = button(what, ICON_NONE, label);
    item.kind = WIDGET_ITEM;
    item.on = on;
    widgets_add(&a->layout.widgets, item, (box){.h = ITEM_HEIGHT});
}

static void add_heading(app *a, const char *key) {
    widget item = button((action){0}, ICON_NONE, key ? tr(app_language(a), key) : "");
    item.kind = WIDGET_HEADING;
    widgets_add(&a->layout.widgets, item, (box){.h = key ? HEADING_HEIGHT : RULE_HEIGHT});
}

static void add_action(app *a, action_id id) {
    add_row(a, (action){.id = id}, tr(app_language(a), ACTIONS[id].word), false);
}

static void disable_last_row(app *a, bool disabled) {
    a->layout.widgets.items[a->layout.widgets.count - 1].disabled = disabled;
}

static void add_setting(app *a, scene_key key, int32_t value, const char *label) {
    add_row(a, (action){ACT_SET, (int32_t)key, value}, label,
            key_number(&a->sim.scene, key) == value);
}

/* Each choice is named by the entry "KEY.CHOICE" of the language table. */
static void add_choices(app *a, scene_key key) {
    const key_spec *spec = &KEYS[key];
    for (int32_t i = 0; spec->choices[i]; i++)
        add_setting(a, key, i,
                    tr(app_language(a), phrase_of("%s.%s", spec->name, spec->choices[i]).text));
}

static void add_method_menu(app *a) {
    add_choices(a, KEY_METHOD);
    add_heading(a, "menu.tie");
    add_choices(a, KEY_TIE);
}

static void add_file_menu(app *a) {
    const language in = app_language(a);
    const scene *shown = &a->sim.scene;
    for (action_id id = ACT_PNG; id <= ACT_FRAMES; id++)
        add_action(a, id);
    add_heading(a, "menu.pictures");
    add_action(a, ACT_CAPTION);
    add_row(a, (action){.id = ACT_PICTURED_INSPECTOR}, tr(in, ACTIONS[ACT_PICTURED_INSPECTOR].word),
            figure_layers(&shown->figure, false) >> LAYER_INSPECTOR & 1);
    add_row(a, (action){ACT_SET, KEY_CROP, !shown->figure.crop}, tr(in, "menu.crop"),
            shown->figure.crop);
    const bool doubled = shown->figure.scale == 2 * THOUSAND;
    add_row(a, (action){ACT_SET, KEY_SCALE, (doubled ? 1 : 2) * THOUSAND}, tr(in, "menu.scale"),
            doubled);
    add_heading(a, "menu.scene");
    for (action_id id = ACT_SAVE; id <= ACT_PASTE; id++)
        add_action(a, id);
    add_action(a, ACT_UNDO);
    disable_last_row(a, !edit_can_travel(a, -1));
    add_action(a, ACT_REDO);
    disable_last_row(a, !edit_can_travel(a, 1));
    add_heading(a, NULL);
    add_action(a, ACT_QUIT);
}

static void add_lessons_menu(app *a) {
    for (int i = 0; i < LESSON_COUNT; i++)
        add_row(a, (action){.id = ACT_LESSON, .target = i},
                phrase_of("%d. %s", i + 1, lesson_text(app_language(a), i, "title").text).text,
                i == a->lesson);
}

static void add_compare_menu(app *a) {
    const language in = app_language(a);
    add_setting(a, KEY_COMPARE, 0, tr(in, "compare.none"));
    for (int32_t method = 0; METHOD_NAMES[method]; method++)
        add_setting(a, KEY_COMPARE, method + 1, method_text(in, method).text);
}

static void add_board_menu(app *a) {
    static const char *const fills[TERRAIN_COUNT] = {"fill.empty", "fill.rocks", "fill.rooms",
                                                     "fill.maze"};
    static const tc_tile sizes[] = {{12, 8}, {30, 30}, {63, 47}, {255, 255}};
    const language in = app_language(a);
    for (int32_t i = 0; i < TERRAIN_COUNT; i++)
        add_row(a, (action){.id = ACT_FILL, .target = i}, tr(in, fills[i]), false);
    add_heading(a, "menu.size");
    for (int i = 0; i < COUNT(sizes); i++)
        add_row(a, (action){ACT_RESIZE, sizes[i].col, sizes[i].row},
                phrase_of("%d × %d", sizes[i].col, sizes[i].row).text,
                tile_equals(sizes[i], a->sim.scene.chase.size));
    add_row(a, (action){.id = ACT_RESIZE}, tr(in, "menu.other-size"), false);
    add_heading(a, "menu.corners");
    add_choices(a, KEY_CORNERS);
}

static void add_prey_menu(app *a) {
    static const char *const paces[] = {"pace.1", "pace.2", "pace.3"};
    const scene *shown = &a->sim.scene;
    add_choices(a, KEY_PREY);
    disable_last_row(a, shown->chase.moves.size == 0);
    add_action(a, ACT_STEER);
    add_action(a, ACT_RESEED);
    disable_last_row(a, shown->chase.prey != TC_PREY_FLEE && shown->chase.prey != TC_PREY_WANDER);
    add_heading(a, "menu.pace");
    for (int32_t i = 0; i < COUNT(paces); i++)
        add_setting(a, KEY_PREY_PACE, i + 1, tr(app_language(a), paces[i]));
    add_heading(a, "menu.replan");
    add_choices(a, KEY_REPLAN);
}

static void add_layers(app *a) {
    const language in = app_language(a);
    const int32_t shown = figure_layers(&a->sim.scene.figure, true);
    for (int32_t i = 0; i < LAYER_COUNT; i++)
        add_row(a, (action){.id = i == LAYER_INSPECTOR ? ACT_INSPECTOR : ACT_LAYER, .target = i},
                tr(in, phrase_of("layer.%s", KEYS[KEY_SHOW].choices[i]).text), shown >> i & 1);
}

static void add_view_menu(app *a) {
    const language in = app_language(a);
    problem unavailable;
    add_layers(a);
    add_heading(a, "menu.theme");
    add_choices(a, KEY_THEME);
    add_heading(a, "menu.lang");
    add_setting(a, KEY_LANG, LANG_EN, tr(in, "lang.en"));
    add_setting(a, KEY_LANG, LANG_ZH,
                tr(in, language_available(a->metrics, LANG_ZH, &unavailable) ? "lang.zh"
                                                                             : "lang.zh-missing"));
    add_heading(a, NULL);
    add_action(a, ACT_ZOOM_IN);
    add_action(a, ACT_ZOOM_OUT);
    add_action(a, ACT_FIT);
}

static void add_speed_menu(app *a) {
    for (int i = 0; i < SPEED_COUNT; i++)
        add_setting(a, KEY_SPEED, SPEEDS[i] * THOUSAND,
                    speed_text(app_language(a), SPEEDS[i] * THOUSAND).text);
}

static void add_rows(app *a) {
    switch (a->menu) {
    case MENU_LESSONS: add_lessons_menu(a); break;
    case MENU_COMPARE: add_compare_menu(a); break;
    case MENU_BOARD: add_board_menu(a); break;
    case MENU_PREY: add_prey_menu(a); break;
    case MENU_METHOD: add_method_menu(a); break;
    case MENU_FILE: add_file_menu(a); break;
    case MENU_VIEW: add_view_menu(a); break;
    case MENU_SPEED: add_speed_menu(a); break;
    case MENU_NONE:
    case MENU_COUNT: break;
    }
}

static box opener_of(const app *a) {
    for (int i = 0; i < a->layout.first_overlaid; i++) {
        const widget *item = &a->layout.widgets.items[i];
        if (item->action.id == ACT_MENU && item->action.target == (int32_t)a->menu)
            return item->area;
    }
    return a->layout.toolbar;
}

void menu_lay_out(app *a, const view *v) {
    layout *parts = &a->layout;
    add_rows(a);
    widget *const first = parts->widgets.items + parts->first_overlaid;
    const widget *const end = parts->widgets.items + parts->widgets.count;
    box card = {.h = 2 * MENU_PADDING};
    for (const widget *item = first; item < end; item++) {
        card.w = fmax(card.w, widget_width(v, item) + 2 * MENU_PADDING);
        card.h += item->area.h;
    }
    const box opener = opener_of(a);
    const bool opens_down = opener.y < parts->window.h / 2;
    card.x = fmin(opener.x, parts->window.w - card.w - 2 * BUTTON_GAP);
    card.y = opens_down ? opener.y + opener.h + BUTTON_GAP : opener.y - BUTTON_GAP - card.h;
    parts->menu = card;
    box rows = box_inset(card, MENU_PADDING, MENU_PADDING);
    for (widget *item = first; item < end; item++)
        item->area = cut_top(&rows, item->area.h);
}
