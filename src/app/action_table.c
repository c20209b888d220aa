#include "app/action_table.h"

#include "app/handlers/common.h"
#include "app/handlers/editing.h"
#include "app/handlers/navigation.h"
#include "app/handlers/playing.h"
#include "app/handlers/tools.h"
#include "course/commands.h"
#include "scene/keys.h"
#include "view/notes/notes.h"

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
    [ACT_PLAY] = {"act.play", "Space", {' '}, ON_BOARD, act_play, .during = STEERING},
    [ACT_FORWARD] = {"act.forward", "→", {CODE_RIGHT}, ON_BOARD, act_step, 1, .is_enabled = can_go_on, .repeats = true},
    [ACT_BACK] = {"act.back", "←", {CODE_LEFT}, ON_BOARD, act_step, -1, .is_enabled = can_go_back, .repeats = true},
    [ACT_FIRST] = {"act.first", "Home", {CODE_HOME}, ON_BOARD, .run = act_jump},
    [ACT_LAST] = {"act.last", "End", {CODE_END}, ON_BOARD, act_jump, .target = STEP_LAST},
    [ACT_FASTER] = {"act.faster", "+", {'+', '='}, ON_BOARD, act_change_speed, 1, .repeats = true, .during = STEERING},
    [ACT_SLOWER] = {"act.slower", "−", {'-'}, ON_BOARD, act_change_speed, -1, .repeats = true, .during = STEERING},
    [ACT_NEXT_METHOD] = {"act.next-method", "M", {'m'}, ON_BOARD, act_next_choice, .target = KEY_METHOD},
    [ACT_NEXT_COMPARE] = {"act.next-compare", "C", {'c'}, ON_BOARD, act_next_choice, .target = KEY_COMPARE},
    [ACT_WALL_TOOL] = {"act.wall-tool", "W", {'w'}, ON_CHASE, act_toggle_tool, TOOL_WALL, .group = GROUP_BOARD},
    [ACT_BRUSH] = {"act.brush", "1  2–9", {0}, ON_CHASE, .run = act_choose_brush},
    [ACT_PACK_TOOL] = {"act.pack-tool", "F", {'f'}, ON_CHASE, act_toggle_tool, TOOL_PACK, .group = GROUP_BOARD},
    [ACT_STEER] = {"act.steer", "H", {'h'}, ON_CHASE, act_steer, .group = GROUP_PREY, .during = STEERING},
    [ACT_RESEED] = {"act.reseed", .run = act_reseed, .group = GROUP_PREY, .is_enabled = has_seed},
    [ACT_NOTE_TOOL] = {"act.note-tool", "A", {'a'}, ON_FIGURE, act_toggle_tool, .target = TOOL_NOTE},
    [ACT_NEXT_NOTE_KIND] = {"act.next-note-kind", "D", {'d'}, ON_FIGURE, .run = act_next_note_kind},
    [ACT_NEXT_NOTE] = {"act.next-note", "J", {'j'}, ON_FIGURE, act_select_next_note, .is_enabled = has_notes, .repeats = true},
    [ACT_NOTE_TEXT] = {"act.note-text", "E", {'e'}, ON_BOARD, .run = act_type_note_text},
    [ACT_DELETE] = {"act.delete", "Delete", {CODE_DELETE, CODE_BACKSPACE}, .run = act_delete_selected},
    [ACT_FRAME_TOOL] = {"act.frame-tool", "P", {'p'}, ON_FIGURE, act_toggle_tool, .target = TOOL_FRAME},
    [ACT_CAPTION] = {"act.caption", "T", {'t'}, ON_BOARD, act_type_setting, .target = KEY_CAPTION},
    [ACT_LESSONS] = {"act.lessons", "L", {'l'}, .run = act_list_lessons},
    [ACT_COURSE] = {"course.resume", "N", {'n'}, .run = act_resume_course},
    [ACT_CURSOR] = {"act.cursor", "Shift+←↑↓→", {SHIFT | CODE_LEFT, SHIFT | CODE_RIGHT, SHIFT | CODE_UP, SHIFT | CODE_DOWN},
                    ON_BOARD, act_move_cursor, .repeats = true, .during = ANY_GESTURE},
    [ACT_PLACE] = {"act.place", "Enter", {CODE_ENTER}, ON_BOARD, act_click_cursor, .during = CARRYING},
    [ACT_DRAG] = {"act.drag", "Shift+Enter", {SHIFT | CODE_ENTER}, ON_BOARD, act_click_cursor, true, .during = CARRYING},
    [ACT_FOCUS] = {"act.focus", "Tab", {CODE_TAB}, .repeats = true},
    [ACT_INSPECTOR] = {"act.inspector", "I", {'i'}, .run = act_toggle_inspector, .group = GROUP_VIEW},
    [ACT_ZOOM_IN] = {"act.zoom-in", "Ctrl++", {CTRL | '+', CTRL | '='}, ON_BOARD, act_zoom_in, 1,
                     .group = GROUP_VIEW, .repeats = true, .during = ANY_GESTURE},
    [ACT_ZOOM_OUT] = {"act.zoom-out", "Ctrl+−", {CTRL | '-'}, ON_BOARD, act_zoom_in, -1,
                      .group = GROUP_VIEW, .repeats = true, .during = ANY_GESTURE},
    [ACT_FIT] = {"act.fit", "0", {'0', CTRL | '0'}, ON_BOARD, act_fit, .group = GROUP_VIEW, .during = ANY_GESTURE},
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
    [ACT_UNDO] = {"act.undo", "Ctrl+Z", {CTRL | 'z'}, ON_BOARD, act_move_in_history, -1,
                  .group = GROUP_FILE, .is_enabled = can_undo, .repeats = true},
    [ACT_REDO] = {"act.redo", "Ctrl+Y", {CTRL | 'y', CTRL | SHIFT | 'z'}, ON_BOARD, act_move_in_history, 1,
                  .group = GROUP_FILE, .is_enabled = can_redo, .repeats = true},
    [ACT_COPY] = {"act.copy", "Ctrl+C", {CTRL | 'c'}, .request = REQUEST_COPY_SCENE, .group = GROUP_CLIPBOARD},
    [ACT_COPY_LINK] = {"act.copy-link", .request = REQUEST_COPY_LINK, .group = GROUP_CLIPBOARD},
    [ACT_PASTE] = {"act.paste", "Ctrl+V", {CTRL | 'v'}, .request = REQUEST_PASTE, .group = GROUP_CLIPBOARD},
    [ACT_HELP] = {"act.help", "?  F1", {'?', CODE_F1}, .run = act_open_popup, .target = MENU_HELP, .group = GROUP_LAST},
    [ACT_CANCEL] = {"act.cancel", "Esc", {CODE_ESCAPE}, .run = act_cancel, .during = ANY_GESTURE},
    [ACT_QUIT] = {"act.quit", "Ctrl+Q", {CTRL | 'q'}, .request = REQUEST_QUIT, .group = GROUP_LAST},
    [ACT_TAB] = {.run = act_choose_tab},
    [ACT_MENU] = {.run = act_open_popup},
    [ACT_SECTION] = {.run = act_open_section},
    [ACT_SET] = {.run = act_set},
    [ACT_TOGGLE] = {.run = act_toggle},
    [ACT_TYPE] = {.run = act_type_setting},
    [ACT_SEEK] = {.run = act_seek},
    [ACT_LAYER] = {.run = act_toggle_layer},
    [ACT_THEME] = {.run = act_choose_theme},
    [ACT_LANGUAGE] = {.run = act_choose_language},
    [ACT_ARITHMETIC] = {.run = act_toggle_arithmetic, .during = STEERING},
    [ACT_PAGE] = {.run = act_show_page, .during = STEERING},
    [ACT_WHOLE_FUNCTION] = {.run = act_toggle_whole_function},
    [ACT_CODE_LANGUAGE] = {.run = act_choose_code_language},
    [ACT_CODE_LOOP] = {.run = act_choose_code_loop},
    [ACT_COPY_FUNCTION] = {.run = act_copy_function},
    [ACT_DISMISS_WELCOME] = {"act.dismiss-welcome", .run = act_dismiss_welcome},
    [ACT_TOOL] = {.run = act_take_tool},
    [ACT_NEW_LABEL] = {.run = act_type_new_label},
    [ACT_NOTE_FOLLOWS] = {.run = act_choose_followed},
    [ACT_NOTE_UNPLACE] = {.run = act_unplace_note},
    [ACT_NOTE_STEPS] = {.run = act_limit_note},
    [ACT_TYPE_NOTE_STEPS] = {.run = act_type_note_steps},
    [ACT_FRAMING] = {.run = act_choose_framing},
    [ACT_PANELS] = {.run = act_choose_panels},
    [ACT_RECORDED_STEPS] = {.run = act_record_steps},
    [ACT_SHAPE] = {.run = act_choose_shape},
    [ACT_COLOR] = {.run = act_choose_color},
    [ACT_PRESET] = {.run = act_choose_preset},
    [ACT_PREVIEW] = {.run = act_preview_look},
    [ACT_LEGEND_ENTRY] = {.run = act_toggle_legend_entry},
    [ACT_LEGEND_WORDS] = {.run = act_type_legend},
    [ACT_NO_STYLE] = {.run = act_drop_style},
    [ACT_CHOOSE_STYLE] = {.request = REQUEST_CHOOSE_STYLE},
    [ACT_SAVE_STYLE] = {.request = REQUEST_SAVE_STYLE},
    [ACT_CHOOSE_SPRITE] = {.request = REQUEST_CHOOSE_SPRITE},
    [ACT_FILL] = {.run = act_fill},
    [ACT_RESIZE] = {.run = act_resize},
    [ACT_SCATTER_PACK] = {"act.scatter-pack", .run = act_scatter_pack, .is_enabled = pack_has_room},
    [ACT_CLEAR_PACK] = {"act.clear-pack", .run = act_clear_pack},
    [ACT_CHOOSE_PROGRAM] = {"act.choose-program", .request = REQUEST_CHOOSE_PROGRAM},
    [ACT_WRITE_STARTER] = {.request = REQUEST_WRITE_STARTER},
    [ACT_OWN_PROGRAM] = {.home = ON_CHASE, .run = act_choose_program},
    [ACT_DIRECTION] = {.run = act_show_direction},
    [ACT_LESSON] = {.run = act_open_lesson},
    [ACT_OPEN_RECENT] = {.request = REQUEST_OPEN_RECENT},
    [ACT_DISCARD_WORK] = {.request = REQUEST_DISCARD_WORK},
    [ACT_TICK_WALL] = {.run = act_tick_wall},
    [ACT_OPEN_WITH_WALLS] = {.run = act_open_with_walls},
    [ACT_RESTORE] = {"act.restore", .request = REQUEST_RESTORE},
    [ACT_DECLINE_RESTORE] = {"act.decline-restore", .request = REQUEST_DECLINE_RESTORE},
    [ACT_CANCEL_TASK] = {.request = REQUEST_CANCEL},
    [ACT_STOP_WORK] = {.run = act_stop_work},
    [ACT_RESUME_WORK] = {.run = act_resume_work},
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
        add_request(a, (request){row->request, .value = command.value});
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
