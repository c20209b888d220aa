#include "app/handlers/editing.h"

#include "app/handlers/common.h"
#include "app/model/look.h"
#include "app/screen.h"
#include "scene/keys.h"
#include "view/notes/notes.h"

static bool can_write(app *a, int32_t lang) {
    problem error;
    if (lang != LANG_ZH || language_available(a->screen.metrics, LANG_ZH, &error))
        return true;
    notice_show(&a->notice, true, problem_text(&error, LANG_EN));
    return false;
}

void act_choose_language(action_call c) {
    if (!can_write(c.app, c.value))
        return;
    editor_of(c)->lang = (language)c.value;
    add_request(c.app, (request){REQUEST_REMEMBER_LANGUAGE, .value = c.value});
    if (c.app->course.open)
        course_open(&c.app->course, c.app->course.page.id, (language)c.value, 0);
}

static void leave_program(app *a) {
    if (a->own.is_chosen)
        editor_preview(&a->editor, (scene_edit){.kind = EDIT_TRACK});
    a->own.is_chosen = document_saving(&a->editor.document)->has_program = false;
}

void act_choose_program(action_call c) {
    hide_welcome(c.app);
    c.app->own.is_chosen = c.app->own.is_stale = true;
}

void act_show_direction(action_call c) {
    editor *ed = editor_of(c);
    if (preview_line(ed, c.app->own.results.directions[c.target].example)) {
        editor_commit(ed);
        player_jump(player_of(c), STEP_LAST);
    } else {
        editor_move(ed, 0);
        notify(c.app, true, "notice.no-room-for-line");
    }
}

void act_set(action_call c) {
    if (c.target == KEY_METHOD)
        leave_program(c.app);
    if (c.target == KEY_LANG && !can_write(c.app, c.value))
        return;
    if (c.target == KEY_THEME || c.target >= KEY_WIDTH)
        look_set_number(editor_of(c), (scene_key)c.target, c.value);
    else
        editor_set(editor_of(c), (scene_key)c.target, c.value);
}

/* For later scenes too, unlike one figure's. */
void act_choose_theme(action_call c) {
    editor_set(editor_of(c), KEY_THEME, c.value);
    c.app->preferred_theme = c.value;
    add_request(c.app, (request){REQUEST_REMEMBER_THEME, .value = c.value});
}

void act_toggle(action_call c) {
    look_toggle(editor_of(c), (scene_key)c.target);
}

/* Comparing a method with itself shows nothing, so that choice is passed over. */
void act_next_choice(action_call c) {
    const scene_key key = (scene_key)c.target;
    if (key == KEY_METHOD)
        leave_program(c.app);
    const scene *shown = &editor_of(c)->document.scene;
    int32_t next = key_number(shown, key) + 1;
    while (KEYS[key].choices[next] && (!rules_allow(&shown->chase, key, next) ||
                                       (key == KEY_COMPARE && next - 1 == shown->chase.method)))
        next++;
    editor_set(editor_of(c), key, KEYS[key].choices[next] ? next : 0);
}

/* A name or a colour starts as it is, selected, so that it can be changed or typed over. */
void act_type_setting(action_call c) {
    const scene_key key = (scene_key)c.target;
    text_field *field = &c.app->prompt.field;
    prompt_open(&c.app->prompt, editor_of(c), key);
    if (KEYS[key].kind == VALUE_COLOR)
        field_set(field,
                  hex_text(look_color(editor_of(c), (color_role)(key - KEY_BACKGROUND))).text,
                  field->most);
    else if (KEYS[key].kind == VALUE_TEXT && key != KEY_CAPTION)
        field_set(field, key_field(&editor_of(c)->document.scene, key), field->most);
    field->anchor = key == KEY_CAPTION ? field->anchor : 0;
}

void act_toggle_layer(action_call c) {
    const bool in_window = c.app->tab != TAB_FIGURE;
    editor_apply(editor_of(c),
                 (scene_edit){EDIT_TOGGLE_LAYER, .layer = {(layer)c.target, in_window}});
}

void act_fill(action_call c) {
    editor_fill(editor_of(c), (terrain)c.target);
}

void act_resize(action_call c) {
    editor_resize(editor_of(c), (tc_tile){c.target, c.value});
}

void act_reseed(action_call c) {
    editor_apply(editor_of(c), (scene_edit){.kind = EDIT_NEXT_SEED});
}

void act_scatter_pack(action_call c) {
    pack_scatter(editor_of(c), c.value);
}

void act_clear_pack(action_call c) {
    pack_clear(editor_of(c));
}

void act_choose_framing(action_call c) {
    frame_choose(editor_of(c), (framing)c.target);
    if (c.app->tab == TAB_FIGURE)
        tool_choose(&c.app->tool, c.target == FRAMING_AREA ? TOOL_FRAME : TOOL_PLACE);
}

void act_choose_panels(action_call c) {
    const panel_list panels = panels_for((panel_choice)c.target, player_of(c));
    editor_set_panels(editor_of(c), &panels);
}

void act_record_steps(action_call c) {
    editor_apply(editor_of(c), (scene_edit){EDIT_STEPS, .steps = {c.target, c.value}});
}

void act_move_in_history(action_call c) {
    app *a = c.app;
    notice_hide(&a->notice); /* which may name a scene that is no longer on show */
    const int notes = notes_count(editor_notes(&a->editor));
    const bool another = editor_move(&a->editor, c.target);
    if (another) {
        a->screen.zoom = (zoom){0};
        a->own.is_chosen = a->own.is_stale = document_saving(&a->editor.document)->has_program;
    }
    if (another || notes != notes_count(editor_notes(&a->editor)))
        a->tool.selected = NO_NOTE; /* its index may now be another's */
}

bool open_scene(app *a, const opened_scene *opened) {
    scene shown = *opened->scene;
    figure_settings *figure = &shown.figure;
    figure->theme = shown.origin[KEY_THEME] == FROM_DEFAULT ? a->preferred_theme : figure->theme;
    notice_hide(&a->notice);
    a->editor.lang = can_write(a, (int32_t)a->editor.lang) ? a->editor.lang : LANG_EN;
    figure->lang = can_write(a, figure->lang) ? figure->lang : LANG_EN;
    prompt_accept(&a->prompt, &a->editor, a->screen.metrics);
    tool_accept(&a->tool, &a->editor);
    opened_scene styled = *opened;
    styled.scene = &shown;
    if (!editor_open(&a->editor, &styled))
        return false;
    problem error;
    if (!figure_texts_drawable(a->screen.metrics, figure, &error))
        notify_problem(a, &error);
    a->own.is_chosen = false;
    tool_reset(&a->tool, shown.chase.start);
    a->screen.zoom = (zoom){0};
    hide_welcome(a);
    close_popup(a);
    show_tab(a, a->tab == TAB_LEARN ? TAB_CHASE : a->tab);
    return true;
}

void act_choose_shape(action_call c) {
    look_set_size(editor_of(c), c.target, c.value);
}

void act_choose_color(action_call c) {
    look_set_color(editor_of(c), (color_role)c.target, (uint32_t)c.value);
}

void act_choose_preset(action_call c) {
    problem error;
    if (!look_type(editor_of(c), (scene_key)c.target, preset_text((scene_key)c.target, c.value),
                   &error))
        notify_problem(c.app, &error);
}

void act_preview_look(action_call c) {
    editor_of(c)->previews_dark = c.value;
}

void act_drop_style(action_call c) {
    look_drop_style(editor_of(c));
}

void act_toggle_legend_entry(action_call c) {
    problem error;
    if (!look_toggle_entry(editor_of(c), screen_legend(c.app).usual, c.target, &error))
        notify_problem(c.app, &error);
}

void act_type_legend(action_call c) {
    const legend_offer offered = screen_legend(c.app);
    prompt_open(&c.app->prompt, editor_of(c), KEY_LEGEND);
    look_edit_legend(editor_of(c), &offered.picture, offered.usual, c.target, &c.app->prompt.field);
}
