#include "app/action_table.h"

#include "app/model/look.h"
#include "app/screen.h"
#include "course/commands.h"
#include "scene/keys.h"
#include "view/inspector/plot.h"
#include "view/notes/notes.h"
#include "view/notes/shapes.h"

static editor *editor_of(action_call c) {
    return &c.app->editor;
}

static player *player_of(action_call c) {
    return &c.app->editor.playback.player;
}

static void tell(app *a, bool failure, const char *key) {
    notice_show(&a->notice, failure, tr(a->editor.lang, ui_wording(&a->screen.controls, key).text));
}

static void report(app *a, const problem *error) {
    notice_show(&a->notice, true, problem_text(error, a->editor.lang));
}

static void ask(app *a, request wanted) {
    if (!requests_add(&a->requests, wanted)) {
        tell(a, true, "notice.too-many");
    } else if (request_is_capture(wanted.kind) && editor_pending(&a->editor) != WORK_NONE) {
        a->editor.playback.stopped = false;
        tell(a, false, "notice.picture-waits");
    }
}

static void ask_with_text(app *a, request_kind kind, int value) {
    if (a->request_text.failed)
        tell(a, true, "notice.no-memory");
    else
        ask(a, (request){kind, value, buffer_text(&a->request_text)});
}

static void copy_program(app *a, code_language in, code_loop loop) {
    buffer_free(&a->request_text);
    program_write(&a->request_text, in, loop);
    ask_with_text(a, REQUEST_COPY_TEXT, loop != LOOP_STARTER);
}

/* ---- Tabs, menus and the course ---- */

static void show_tab(app *a, tab wanted) {
    if (wanted == a->tab)
        return;
    a->tab = wanted;
    if (!a->notice.failure)
        notice_hide(&a->notice);
    a->tool.picks_notes = wanted == TAB_FIGURE;
    a->screen.pane = (scroll){0};
    a->screen.zoom = (zoom){0};
    a->tool.selected = NO_NOTE;
    a->tool.cursor_shown = false;
    tool_choose(&a->tool, TOOL_PLACE);
    if (wanted == TAB_LEARN)
        player_pause(&a->editor.playback.player);
}

static void list_lessons(action_call c) {
    course_close(&c.app->course);
    show_tab(c.app, TAB_LEARN);
}

/* From a page, Learn leads back to the list. */
static void choose_tab(action_call c) {
    if (c.target == TAB_LEARN && c.app->tab == TAB_LEARN)
        list_lessons(c);
    show_tab(c.app, (tab)c.target);
}

static void open_popup(action_call c) {
    c.app->popup = (popup){.menu = (menu)c.target, .opener = c.app->popup.opener};
}

static void open_section(action_call c) {
    screen_state *screen = &c.app->screen;
    screen->section = (int32_t)screen->section == c.target ? SECTION_NONE : (pane_section)c.target;
}

static void hide_welcome(app *a) {
    if (a->screen.welcome == WELCOME_SHOWN)
        a->screen.welcome = WELCOME_HIDDEN;
}

static void dismiss_welcome(action_call c) {
    if (c.app->screen.welcome != WELCOME_DISMISSED)
        ask(c.app, (request){.kind = REQUEST_REMEMBER_WELCOME});
    c.app->screen.welcome = WELCOME_DISMISSED;
}

void follow_course(app *a) {
    course *c = &a->course;
    if (c->page.broken && c->open) {
        notice_show(&a->notice, true, problem_text(&c->page.error, c->page.lang));
        course_close(c);
    }
    if (c->progress_changed)
        c->progress_changed =
            !requests_add(&a->requests, (request){.kind = REQUEST_REMEMBER_PROGRESS});
}

static void open_lesson(action_call c) {
    dismiss_welcome(c);
    show_tab(c.app, TAB_LEARN);
    notice_hide(&c.app->notice);
    ui_focus(&c.app->screen.controls, NULL);
    course_open(&c.app->course, (page_id){c.target, c.value}, editor_of(c)->lang,
                (uint64_t)c.app->now);
    follow_course(c.app);
}

static void resume_course(action_call c) {
    const page_id place = c.app->course.progress.place;
    open_lesson((action_call){c.app, place.lesson, place.page});
}

static void run_in_course(app *a, ui_command command) {
    course *c = &a->course;
    if (command.id == COURSE_COPY)
        copy_program(a, c->memory.code_in, page_loop(&c->page));
    if (course_run(c, command))
        ui_focus(&a->screen.controls, NULL); /* so that Enter goes on */
    if (c->open && c->page.given.open_blank != UNANSWERED)
        a->popup = (popup){MENU_BLANK, .opener = {ANSWER_OPEN_BLANK, c->page.given.open_blank, 0}};
    if (command.id == COURSE_CLOSE)
        show_tab(a, TAB_CHASE);
    follow_course(a);
}

static void tick_wall(action_call c) {
    bool *is_wall = &c.app->popup.walls.tiles[c.target].is_wall;
    *is_wall = !*is_wall;
}

static void open_with_walls(action_call c) {
    buffer_free(&c.app->request_text);
    wall_question_answer(&c.app->popup.walls, &c.app->request_text);
    ask_with_text(c.app, REQUEST_OPEN_WITH_WALLS, 0);
}

/* ---- Playing ---- */

static void play(action_call c) {
    if (c.app->tool.gesture.kind == GESTURE_STEER) {
        steering_toggle(&c.app->tool.gesture.steering, player_of(c));
    } else if (player_of(c)->playing) {
        player_pause(player_of(c));
    } else {
        editor_of(c)->playback.stopped = false;
        player_play(player_of(c));
    }
}

static void step(action_call c) {
    hide_welcome(c.app);
    player_step_by(player_of(c), c.target);
}

static void jump(action_call c) {
    hide_welcome(c.app);
    player_jump(player_of(c), c.target == STEP_LAST ? STEP_LAST : 0);
}

static void seek(action_call c) {
    const double part = (double)c.value / TRACK_PARTS;
    hide_welcome(c.app);
    if (c.target == SEEK_PLOT)
        player_jump(player_of(c),
                    (int32_t)lround(part * plot_steps(editor_of(c)->playback.job.sim)));
    else
        player_seek(player_of(c), (int32_t)lround(part * player_length(player_of(c))));
}

static void change_speed(action_call c) {
    editor *ed = editor_of(c);
    editor_set(ed, KEY_SPEED, speed_beside(ed->document.scene.figure.speed, c.target > 0));
}

static void steer(action_call c) {
    tool_state *tool = &c.app->tool;
    if (tool->gesture.kind == GESTURE_STEER)
        tool_accept(tool, editor_of(c));
    else
        tool_begin_steering(tool, editor_of(c));
}

static void stop_work(action_call c) {
    editor_stop(editor_of(c));
    if (editor_of(c)->playback.stopped && requests_drop_captures(&c.app->requests))
        tell(c.app, false, "notice.cancelled");
}

static void resume_work(action_call c) {
    editor_of(c)->playback.stopped = false;
}

/* ---- The scene ---- */

static bool can_write(app *a, int32_t lang) {
    problem error;
    if (lang != LANG_ZH || language_available(a->screen.metrics, LANG_ZH, &error))
        return true;
    notice_show(&a->notice, true, problem_text(&error, LANG_EN));
    return false;
}

static void choose_language(action_call c) {
    if (!can_write(c.app, c.value))
        return;
    editor_of(c)->lang = (language)c.value;
    ask(c.app, (request){REQUEST_REMEMBER_LANGUAGE, .value = c.value});
    if (c.app->course.open)
        course_open(&c.app->course, c.app->course.page.id, (language)c.value, 0);
}

static void leave_program(app *a) {
    if (a->own.is_chosen)
        editor_preview(&a->editor, (scene_edit){.kind = EDIT_TRACK});
    a->own.is_chosen = document_saving(&a->editor.document)->has_program = false;
}

static void choose_program(action_call c) {
    hide_welcome(c.app);
    c.app->own.is_chosen = c.app->own.is_stale = true;
}

static void show_direction(action_call c) {
    editor *ed = editor_of(c);
    if (preview_line(ed, c.app->own.results.directions[c.target].example)) {
        editor_commit(ed);
        player_jump(player_of(c), STEP_LAST);
    } else {
        editor_move(ed, 0);
        tell(c.app, true, "notice.no-room-for-line");
    }
}

static void set(action_call c) {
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
static void choose_theme(action_call c) {
    editor_set(editor_of(c), KEY_THEME, c.value);
    c.app->preferred_theme = c.value;
    ask(c.app, (request){REQUEST_REMEMBER_THEME, .value = c.value});
}

static void toggle(action_call c) {
    look_toggle(editor_of(c), (scene_key)c.target);
}

/* Comparing a method with itself shows nothing, so that choice is passed over. */
static void next_choice(action_call c) {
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
static void type_setting(action_call c) {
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

static void toggle_layer(action_call c) {
    const bool in_window = c.app->tab != TAB_FIGURE;
    editor_apply(editor_of(c),
                 (scene_edit){EDIT_TOGGLE_LAYER, .layer = {(layer)c.target, in_window}});
}

static void fill(action_call c) {
    editor_fill(editor_of(c), (terrain)c.target);
}

static void resize(action_call c) {
    editor_resize(editor_of(c), (tc_tile){c.target, c.value});
}

static void reseed(action_call c) {
    editor_apply(editor_of(c), (scene_edit){.kind = EDIT_NEXT_SEED});
}

static void scatter_pack(action_call c) {
    pack_scatter(editor_of(c), c.value);
}

static void clear_pack(action_call c) {
    pack_clear(editor_of(c));
}

static void choose_framing(action_call c) {
    frame_choose(editor_of(c), (framing)c.target);
    if (c.app->tab == TAB_FIGURE)
        tool_choose(&c.app->tool, c.target == FRAMING_AREA ? TOOL_FRAME : TOOL_PLACE);
}

static void choose_panels(action_call c) {
    const panel_list panels = panels_for((panel_choice)c.target, player_of(c));
    editor_set_panels(editor_of(c), &panels);
}

static void record_steps(action_call c) {
    editor_apply(editor_of(c), (scene_edit){EDIT_STEPS, .steps = {c.target, c.value}});
}

static void move_in_history(action_call c) {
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
        report(a, &error);
    a->own.is_chosen = false;
    tool_reset(&a->tool, shown.chase.start);
    a->screen.zoom = (zoom){0};
    hide_welcome(a);
    close_popup(a);
    show_tab(a, a->tab == TAB_LEARN ? TAB_CHASE : a->tab);
    return true;
}

/* ---- The figure's look ---- */

static void choose_shape(action_call c) {
    look_set_size(editor_of(c), c.target, c.value);
}

static void choose_color(action_call c) {
    look_set_color(editor_of(c), (color_role)c.target, (uint32_t)c.value);
}

static void choose_preset(action_call c) {
    problem error;
    if (!look_type(editor_of(c), (scene_key)c.target, preset_text((scene_key)c.target, c.value),
                   &error))
        report(c.app, &error);
}

static void preview_look(action_call c) {
    editor_of(c)->previews_dark = c.value;
}

static void drop_style(action_call c) {
    look_drop_style(editor_of(c));
}

static void toggle_legend_entry(action_call c) {
    problem error;
    if (!look_toggle_entry(editor_of(c), screen_legend(c.app).usual, c.target, &error))
        report(c.app, &error);
}

static void type_legend(action_call c) {
    const legend_offer offered = screen_legend(c.app);
    prompt_open(&c.app->prompt, editor_of(c), KEY_LEGEND);
    look_edit_legend(editor_of(c), &offered.picture, offered.usual, c.target, &c.app->prompt.field);
}

/* ---- Tools and notes ---- */

static void take_tool(action_call c) {
    tool_choose(&c.app->tool, (tool_mode)c.target);
    if (c.target == TOOL_NOTE)
        c.app->tool.draws = (note_kind)c.value;
    if (c.target == TOOL_NOTE || c.target == TOOL_FRAME)
        c.app->screen.section = c.target == TOOL_NOTE ? SECTION_NOTES : SECTION_FRAME;
    if (c.target == TOOL_PACK)
        player_jump(player_of(c), 0); /* the foxes are put where they start from */
}

static void toggle_tool(action_call c) {
    const tool_state *tool = &c.app->tool;
    const int32_t mode = (int32_t)tool->mode == c.target ? TOOL_PLACE : c.target;
    take_tool((action_call){c.app, mode, (int32_t)tool->draws});
}

static void choose_brush(action_call c) {
    tool_choose(&c.app->tool, TOOL_WALL);
    c.app->tool.brush = c.value - '0';
}

/* With the tool off, the key first shows the choice as it stands. */
static void next_note_kind(action_call c) {
    static const note_kind next[] = {NOTE_MARK, NOTE_MARK, NOTE_RAY, NOTE_ARROW};
    const tool_state *tool = &c.app->tool;
    const note_kind kind = tool->mode == TOOL_NOTE ? next[tool->draws] : tool_drag_kind(tool);
    take_tool((action_call){c.app, TOOL_NOTE, (int32_t)kind});
}

static void type_new_label(action_call c) {
    app *a = c.app;
    const view v = screen_board_view(a);
    a->tool.selected = NO_NOTE;
    if (editor_prepare_new_note(&a->editor))
        prompt_open_new_label(&a->prompt, &v, screen_board_pointer(a).cam, a->tool.cursor);
}

static void type_note_text(action_call c) {
    app *a = c.app;
    const view v = screen_board_view(a);
    const note *selected = editor_note(&a->editor, a->tool.selected);
    if (selected && selected->kind != NOTE_RAY)
        prompt_open_note_text(&a->prompt, &v, screen_board_pointer(a).cam, a->tool.selected);
    else
        tell(a, true, "notice.no-note-text");
}

static void type_note_steps(action_call c) {
    prompt_open_note_steps(&c.app->prompt, editor_of(c), c.app->tool.selected);
}

static void limit_note(action_call c) {
    editor_limit_note(editor_of(c), c.app->tool.selected, (step_range){c.target, c.value});
}

/* A label that stops following stays on the tile where its animal is. */
static void choose_followed(action_call c) {
    const note *selected = editor_note(editor_of(c), c.app->tool.selected);
    if (!selected || selected->kind != NOTE_LABEL)
        return;
    const view v = screen_board_view(c.app);
    note changed = note_on_tile(&v, *selected);
    changed.follows = (note_follows)c.target;
    if (changed.follows)
        changed.from = changed.to = (tc_tile){0, 0};
    editor_preview_note(editor_of(c), c.app->tool.selected, changed);
    editor_commit(editor_of(c));
}

static void unplace_note(action_call c) {
    const note *selected = editor_note(editor_of(c), c.app->tool.selected);
    if (selected &&
        editor_preview_note(editor_of(c), c.app->tool.selected, note_without_offset(*selected)))
        editor_commit(editor_of(c));
}

static void delete_selected(action_call c) {
    if (c.app->tool.mode == TOOL_FRAME)
        frame_choose(editor_of(c), FRAMING_NONE);
    editor_delete_note(editor_of(c), c.app->tool.selected);
    c.app->tool.selected = NO_NOTE;
}

/* The cursor goes to it, so that the keyboard can take hold of it at once. */
static void select_next_note(action_call c) {
    app *a = c.app;
    const int count = notes_count(editor_notes(&a->editor));
    take_tool((action_call){a, TOOL_NOTE, (int32_t)a->tool.draws});
    if (count == 0)
        return;
    a->tool.selected = (a->tool.selected + 1) % count;
    editor_show_notes(&a->editor);
    editor_reveal_note(&a->editor, a->tool.selected);
    const view v = screen_board_view(a);
    a->tool.cursor = note_on_tile(&v, *editor_note(&a->editor, a->tool.selected)).to;
    zoom_reveal(&a->screen.zoom, &a->screen.layout.cam, a->tool.cursor);
}

static void move_cursor(action_call c) {
    app *a = c.app;
    const tc_tile by = camera_turn(&a->screen.layout.cam, arrow_direction((uint32_t)c.value));
    const tile_range open = a->screen.figure.is_shown
                                ? camera_range(&a->screen.figure.cam)
                                : (tile_range){{0, 0}, a->editor.document.scene.chase.size};
    const tc_tile to =
        nearest_in(open, (tc_tile){a->tool.cursor.col + by.col, a->tool.cursor.row + by.row});
    tool_move(&a->tool, &a->editor, to);
    a->tool.cursor_shown = true;
    zoom_reveal(&a->screen.zoom, &a->screen.layout.cam, to);
    ui_focus(&a->screen.controls, NULL);
}

/* With no tile highlighted, Enter first shows which one it would take. */
static void click_cursor(action_call c) {
    app *a = c.app;
    const bool was_shown = a->tool.cursor_shown;
    move_cursor((action_call){.app = a});
    const view v = screen_board_view(a);
    const action_id asked =
        was_shown ? tool_click(&a->tool, &a->editor, &v, screen_board_pointer(a).cam, c.target)
                  : ACT_NONE;
    if (asked != ACT_NONE)
        ACTIONS[asked].run(c);
}

/* Esc ends one thing at a time, the nearest first. */
static void cancel(action_call c) {
    app *a = c.app;
    const bool is_working = editor_pending(&a->editor) != WORK_NONE && !a->editor.playback.stopped;
    notice_hide(&a->notice);
    ui_focus(&a->screen.controls, NULL);
    if (a->tool.gesture.kind != GESTURE_NONE)
        tool_cancel(&a->tool, &a->editor);
    else if (a->task.shown)
        ask(a, (request){.kind = REQUEST_CANCEL});
    else if (a->tab == TAB_LEARN)
        show_tab(a, TAB_CHASE);
    else if (a->tool.selected != NO_NOTE)
        a->tool.selected = NO_NOTE;
    else if (a->tool.mode != TOOL_PLACE && !is_working)
        tool_choose(&a->tool, TOOL_PLACE);
    else
        stop_work(c);
}

/* ---- Looking ---- */

static void zoom_in(action_call c) {
    screen_zoom(c.app, box_centre(c.app->screen.layout.board_frame), c.target);
}

static void fit(action_call c) {
    c.app->screen.zoom = (zoom){.is_chosen = true};
}

/* If something else has its place, it first takes that back. */
static void toggle_inspector(action_call c) {
    app *a = c.app;
    const bool is_on = figure_layers(&a->editor.document.scene.figure, true) >> LAYER_INSPECTOR & 1;
    const bool was_covered = a->tab != TAB_CHASE || a->screen.welcome == WELCOME_SHOWN;
    show_tab(a, TAB_CHASE);
    hide_welcome(a);
    if (!is_on || !was_covered)
        toggle_layer((action_call){a, LAYER_INSPECTOR, 0});
}

static void toggle_arithmetic(action_call c) {
    screen_state *screen = &c.app->screen;
    screen->arithmetic = screen->inspector.is_plain;
    ask(c.app, (request){REQUEST_REMEMBER_ARITHMETIC, .value = screen->arithmetic});
}

static void show_page(action_call c) {
    c.app->screen.inspector.page = (inspector_page)c.target;
}

static void toggle_whole_function(action_call c) {
    inspector_page *shown = &c.app->screen.inspector.page;
    *shown = *shown == PAGE_FUNCTION ? PAGE_CODE : PAGE_FUNCTION;
}

static void choose_code_language(action_call c) {
    c.app->screen.inspector.code_in = (code_language)c.target;
}

static void choose_code_loop(action_call c) {
    c.app->screen.inspector.loop = (code_loop)c.target;
}

static void copy_function(action_call c) {
    const inspector_choice *shown = &c.app->screen.inspector;
    copy_program(c.app, shown->code_in, shown->loop);
}

/* ---- The table ---- */

static bool can_go_back(const editor *ed) {
    return player_position(&ed->playback.player) > 0;
}

static bool can_go_on(const editor *ed) {
    return player_position(&ed->playback.player) < player_length(&ed->playback.player);
}

static bool can_undo(const editor *ed) {
    return history_can_move(&ed->document.history, -1);
}

static bool can_redo(const editor *ed) {
    return history_can_move(&ed->document.history, 1);
}

static bool has_seed(const editor *ed) {
    const int32_t prey = ed->document.scene.chase.prey;
    return prey == TC_PREY_FLEE || prey == TC_PREY_WANDER;
}

static bool has_notes(const editor *ed) {
    return notes_count(editor_notes(ed)) > 0;
}

static bool pack_has_room(const editor *ed) {
    return ed->document.scene.chase.pack.count < MAX_PACK;
}

enum {
    MODIFIER_SHIFT = 24,
    SHIFT = WITH_SHIFT << MODIFIER_SHIFT,
    CTRL = WITH_CTRL << MODIFIER_SHIFT
};
enum {
    STEERING = 1 << GESTURE_STEER,
    CARRYING = 1 << GESTURE_AIM | 1 << GESTURE_NOTE | 1 << GESTURE_FRAME | 1 << GESTURE_FOX,
    ANY_GESTURE = (STEERING << 1) - 1
};

// clang-format off
const action_spec ACTIONS[ACT_COUNT] = {
    [ACT_PLAY] = {"act.play", "Space", {' '}, ON_BOARD, play, .during = STEERING},
    [ACT_FORWARD] = {"act.forward", "→", {CODE_RIGHT}, ON_BOARD, step, 1, .is_enabled = can_go_on, .repeats = true},
    [ACT_BACK] = {"act.back", "←", {CODE_LEFT}, ON_BOARD, step, -1, .is_enabled = can_go_back, .repeats = true},
    [ACT_FIRST] = {"act.first", "Home", {CODE_HOME}, ON_BOARD, .run = jump},
    [ACT_LAST] = {"act.last", "End", {CODE_END}, ON_BOARD, jump, .target = STEP_LAST},
    [ACT_FASTER] = {"act.faster", "+", {'+', '='}, ON_BOARD, change_speed, 1, .repeats = true, .during = STEERING},
    [ACT_SLOWER] = {"act.slower", "−", {'-'}, ON_BOARD, change_speed, -1, .repeats = true, .during = STEERING},
    [ACT_NEXT_METHOD] = {"act.next-method", "M", {'m'}, ON_BOARD, next_choice, .target = KEY_METHOD},
    [ACT_NEXT_COMPARE] = {"act.next-compare", "C", {'c'}, ON_BOARD, next_choice, .target = KEY_COMPARE},
    [ACT_WALL_TOOL] = {"act.wall-tool", "W", {'w'}, ON_CHASE, toggle_tool, TOOL_WALL, .group = GROUP_BOARD},
    [ACT_BRUSH] = {"act.brush", "1  2–9", {0}, ON_CHASE, .run = choose_brush},
    [ACT_PACK_TOOL] = {"act.pack-tool", "F", {'f'}, ON_CHASE, toggle_tool, TOOL_PACK, .group = GROUP_BOARD},
    [ACT_STEER] = {"act.steer", "H", {'h'}, ON_CHASE, steer, .group = GROUP_PREY, .during = STEERING},
    [ACT_RESEED] = {"act.reseed", .run = reseed, .group = GROUP_PREY, .is_enabled = has_seed},
    [ACT_NOTE_TOOL] = {"act.note-tool", "A", {'a'}, ON_FIGURE, toggle_tool, .target = TOOL_NOTE},
    [ACT_NEXT_NOTE_KIND] = {"act.next-note-kind", "D", {'d'}, ON_FIGURE, .run = next_note_kind},
    [ACT_NEXT_NOTE] = {"act.next-note", "J", {'j'}, ON_FIGURE, select_next_note, .is_enabled = has_notes, .repeats = true},
    [ACT_NOTE_TEXT] = {"act.note-text", "E", {'e'}, ON_BOARD, .run = type_note_text},
    [ACT_DELETE] = {"act.delete", "Delete", {CODE_DELETE, CODE_BACKSPACE}, .run = delete_selected},
    [ACT_FRAME_TOOL] = {"act.frame-tool", "P", {'p'}, ON_FIGURE, toggle_tool, .target = TOOL_FRAME},
    [ACT_CAPTION] = {"act.caption", "T", {'t'}, ON_BOARD, type_setting, .target = KEY_CAPTION},
    [ACT_LESSONS] = {"act.lessons", "L", {'l'}, .run = list_lessons},
    [ACT_COURSE] = {"course.resume", "N", {'n'}, .run = resume_course},
    [ACT_CURSOR] = {"act.cursor", "Shift+←↑↓→", {SHIFT | CODE_LEFT, SHIFT | CODE_RIGHT, SHIFT | CODE_UP, SHIFT | CODE_DOWN},
                    ON_BOARD, move_cursor, .repeats = true, .during = ANY_GESTURE},
    [ACT_PLACE] = {"act.place", "Enter", {CODE_ENTER}, ON_BOARD, click_cursor, .during = CARRYING},
    [ACT_DRAG] = {"act.drag", "Shift+Enter", {SHIFT | CODE_ENTER}, ON_BOARD, click_cursor, true, .during = CARRYING},
    [ACT_FOCUS] = {"act.focus", "Tab", {CODE_TAB}, .repeats = true},
    [ACT_INSPECTOR] = {"act.inspector", "I", {'i'}, .run = toggle_inspector, .group = GROUP_VIEW},
    [ACT_ZOOM_IN] = {"act.zoom-in", "Ctrl++", {CTRL | '+', CTRL | '='}, ON_BOARD, zoom_in, 1,
                     .group = GROUP_VIEW, .repeats = true, .during = ANY_GESTURE},
    [ACT_ZOOM_OUT] = {"act.zoom-out", "Ctrl+−", {CTRL | '-'}, ON_BOARD, zoom_in, -1,
                      .group = GROUP_VIEW, .repeats = true, .during = ANY_GESTURE},
    [ACT_FIT] = {"act.fit", "0", {'0', CTRL | '0'}, ON_BOARD, fit, .group = GROUP_VIEW, .during = ANY_GESTURE},
    [ACT_PNG] = {"act.png", "S", {'s'}, .request = REQUEST_PNG},
    [ACT_WINDOW_PNG] = {"act.window-png", "Shift+S", {SHIFT | 's'}, .request = REQUEST_WINDOW_PNG, .group = GROUP_VIEW},
    [ACT_SVG] = {"act.svg", "V", {'v'}, .request = REQUEST_SVG},
    [ACT_GIF] = {"act.gif", "G", {'g'}, .request = REQUEST_GIF},
    [ACT_FRAMES] = {"act.frames", "Shift+G", {SHIFT | 'g'}, .request = REQUEST_FRAMES},
    [ACT_PICTURE_AS] = {"act.picture-as", "Ctrl+E", {CTRL | 'e'}, .request = REQUEST_PICTURE_AS},
    [ACT_COPY_PICTURE] = {"act.copy-picture", "Ctrl+Shift+C", {CTRL | SHIFT | 'c'}, .request = REQUEST_COPY_PICTURE},
    [ACT_OPEN] = {"act.open", "Ctrl+O", {CTRL | 'o'}, .request = REQUEST_OPEN},
    [ACT_SAVE] = {"act.save", "Ctrl+S", {CTRL | 's'}, .request = REQUEST_SAVE, .group = GROUP_FILE},
    [ACT_SAVE_AS] = {"act.save-as", "Ctrl+Shift+S", {CTRL | SHIFT | 's'}, .request = REQUEST_SAVE_AS, .group = GROUP_FILE},
    [ACT_UNDO] = {"act.undo", "Ctrl+Z", {CTRL | 'z'}, ON_BOARD, move_in_history, -1,
                  .group = GROUP_FILE, .is_enabled = can_undo, .repeats = true},
    [ACT_REDO] = {"act.redo", "Ctrl+Y", {CTRL | 'y', CTRL | SHIFT | 'z'}, ON_BOARD, move_in_history, 1,
                  .group = GROUP_FILE, .is_enabled = can_redo, .repeats = true},
    [ACT_COPY] = {"act.copy", "Ctrl+C", {CTRL | 'c'}, .request = REQUEST_COPY_SCENE, .group = GROUP_CLIPBOARD},
    [ACT_COPY_LINK] = {"act.copy-link", .request = REQUEST_COPY_LINK, .group = GROUP_CLIPBOARD},
    [ACT_PASTE] = {"act.paste", "Ctrl+V", {CTRL | 'v'}, .request = REQUEST_PASTE, .group = GROUP_CLIPBOARD},
    [ACT_HELP] = {"act.help", "?  F1", {'?', CODE_F1}, .run = open_popup, .target = MENU_HELP, .group = GROUP_LAST},
    [ACT_CANCEL] = {"act.cancel", "Esc", {CODE_ESCAPE}, .run = cancel, .during = ANY_GESTURE},
    [ACT_QUIT] = {"act.quit", "Ctrl+Q", {CTRL | 'q'}, .request = REQUEST_QUIT, .group = GROUP_LAST},
    [ACT_TAB] = {.run = choose_tab},
    [ACT_MENU] = {.run = open_popup},
    [ACT_SECTION] = {.run = open_section},
    [ACT_SET] = {.run = set},
    [ACT_TOGGLE] = {.run = toggle},
    [ACT_TYPE] = {.run = type_setting},
    [ACT_SEEK] = {.run = seek},
    [ACT_LAYER] = {.run = toggle_layer},
    [ACT_THEME] = {.run = choose_theme},
    [ACT_LANGUAGE] = {.run = choose_language},
    [ACT_ARITHMETIC] = {.run = toggle_arithmetic, .during = STEERING},
    [ACT_PAGE] = {.run = show_page, .during = STEERING},
    [ACT_WHOLE_FUNCTION] = {.run = toggle_whole_function},
    [ACT_CODE_LANGUAGE] = {.run = choose_code_language},
    [ACT_CODE_LOOP] = {.run = choose_code_loop},
    [ACT_COPY_FUNCTION] = {.run = copy_function},
    [ACT_DISMISS_WELCOME] = {"act.dismiss-welcome", .run = dismiss_welcome},
    [ACT_TOOL] = {.run = take_tool},
    [ACT_NEW_LABEL] = {.run = type_new_label},
    [ACT_NOTE_FOLLOWS] = {.run = choose_followed},
    [ACT_NOTE_UNPLACE] = {.run = unplace_note},
    [ACT_NOTE_STEPS] = {.run = limit_note},
    [ACT_TYPE_NOTE_STEPS] = {.run = type_note_steps},
    [ACT_FRAMING] = {.run = choose_framing},
    [ACT_PANELS] = {.run = choose_panels},
    [ACT_RECORDED_STEPS] = {.run = record_steps},
    [ACT_SHAPE] = {.run = choose_shape},
    [ACT_COLOR] = {.run = choose_color},
    [ACT_PRESET] = {.run = choose_preset},
    [ACT_PREVIEW] = {.run = preview_look},
    [ACT_LEGEND_ENTRY] = {.run = toggle_legend_entry},
    [ACT_LEGEND_WORDS] = {.run = type_legend},
    [ACT_NO_STYLE] = {.run = drop_style},
    [ACT_CHOOSE_STYLE] = {.request = REQUEST_CHOOSE_STYLE},
    [ACT_SAVE_STYLE] = {.request = REQUEST_SAVE_STYLE},
    [ACT_CHOOSE_SPRITE] = {.request = REQUEST_CHOOSE_SPRITE},
    [ACT_FILL] = {.run = fill},
    [ACT_RESIZE] = {.run = resize},
    [ACT_SCATTER_PACK] = {"act.scatter-pack", .run = scatter_pack, .is_enabled = pack_has_room},
    [ACT_CLEAR_PACK] = {"act.clear-pack", .run = clear_pack},
    [ACT_CHOOSE_PROGRAM] = {"act.choose-program", .request = REQUEST_CHOOSE_PROGRAM},
    [ACT_WRITE_STARTER] = {.request = REQUEST_WRITE_STARTER},
    [ACT_OWN_PROGRAM] = {.home = ON_CHASE, .run = choose_program},
    [ACT_DIRECTION] = {.run = show_direction},
    [ACT_LESSON] = {.run = open_lesson},
    [ACT_OPEN_RECENT] = {.request = REQUEST_OPEN_RECENT},
    [ACT_DISCARD_WORK] = {.request = REQUEST_DISCARD_WORK},
    [ACT_TICK_WALL] = {.run = tick_wall},
    [ACT_OPEN_WITH_WALLS] = {.run = open_with_walls},
    [ACT_RESTORE] = {"act.restore", .request = REQUEST_RESTORE},
    [ACT_DECLINE_RESTORE] = {"act.decline-restore", .request = REQUEST_DECLINE_RESTORE},
    [ACT_CANCEL_TASK] = {.request = REQUEST_CANCEL},
    [ACT_STOP_WORK] = {.run = stop_work},
    [ACT_RESUME_WORK] = {.run = resume_work},
};
// clang-format on

static action_id bound_to(uint32_t code, unsigned with) {
    if (code >= '1' && code <= '0' + TC_MAX_COST && !with)
        return ACT_BRUSH;
    for (action_id id = 0; code && id < ACT_COUNT; id++)
        for (int i = 0; i < MAX_BINDINGS; i++)
            if (ACTIONS[id].bound[i] == (code | with << MODIFIER_SHIFT))
                return id;
    return ACT_NONE;
}

/* Layouts differ in which signs need Shift, so it is ignored where it means nothing else. */
ui_command action_for_key(uint32_t code, unsigned with) {
    const action_id id = bound_to(code, with);
    return (ui_command){.id = (int32_t)(id != ACT_NONE ? id : bound_to(code, with & WITH_CTRL)),
                        .value = (int32_t)code};
}

void close_popup(app *a) {
    if (a->screen.controls.focused.in_popup)
        ui_focus(&a->screen.controls, NULL);
    a->popup.menu = MENU_NONE;
    a->course.page.given.open_blank = UNANSWERED;
}

/* Esc does no more than close a popup, and neither does the key or button that opened it. */
static bool only_closes(const popup *shown, ui_command command) {
    if (shown->menu == MENU_NONE)
        return false;
    return command.id == ACT_CANCEL ||
           (shown->menu == MENU_HELP ? command.id == ACT_HELP
                                     : commands_equal(command, shown->opener));
}

static void run_row(app *a, const action_spec *row, ui_command command) {
    const unsigned during = row->request ? ANY_GESTURE & ~STEERING : row->during;
    if (!(during >> a->tool.gesture.kind & 1))
        tool_accept(&a->tool, &a->editor);
    if (row->home == ON_FIGURE)
        show_tab(a, TAB_FIGURE);
    else if (row->home == ON_CHASE || (row->home == ON_BOARD && a->tab == TAB_LEARN))
        show_tab(a, TAB_CHASE);
    if (row->run)
        row->run((action_call){a, row->target ? row->target : command.target, command.value});
    else if (row->request)
        ask(a, (request){row->request, .value = command.value});
}

void run_action(app *a, ui_command command) {
    const bool done = only_closes(&a->popup, command);
    if (command.id == ACT_MENU && command.value != FROM_MENU)
        a->popup.opener = command;
    if (command.id != ACT_TICK_WALL && command.id != ACT_LEGEND_ENTRY)
        close_popup(a);
    if (done || !ui_offers(&a->screen.controls, command.id))
        return;
    if (command.id == COURSE_WRITE_LOOP)
        command = (ui_command){.id = ACT_OWN_PROGRAM};
    if (command.id >= COURSE_FIRST)
        run_in_course(a, command);
    else
        run_row(a, &ACTIONS[command.id], command);
}
