#include "app/handlers/tools.h"

#include "app/handlers/common.h"
#include "app/handlers/playing.h"
#include "app/screen.h"
#include "view/notes/notes.h"
#include "view/notes/shapes.h"

void act_take_tool(action_call c) {
    tool_choose(&c.app->tool, (tool_mode)c.target);
    if (c.target == TOOL_NOTE)
        c.app->tool.draws = (note_kind)c.value;
    if (c.target == TOOL_NOTE || c.target == TOOL_FRAME)
        c.app->screen.section = c.target == TOOL_NOTE ? SECTION_NOTES : SECTION_FRAME;
    if (c.target == TOOL_PACK)
        player_jump(player_of(c), 0); /* the foxes are put where they start from */
}

void act_toggle_tool(action_call c) {
    const tool_state *tool = &c.app->tool;
    const int32_t mode = (int32_t)tool->mode == c.target ? TOOL_PLACE : c.target;
    act_take_tool((action_call){c.app, mode, (int32_t)tool->draws});
}

void act_choose_brush(action_call c) {
    tool_choose(&c.app->tool, TOOL_WALL);
    c.app->tool.brush = c.value - '0';
}

/* With the tool off, the key first shows the choice as it stands. */
void act_next_note_kind(action_call c) {
    static const note_kind next[] = {NOTE_MARK, NOTE_MARK, NOTE_RAY, NOTE_ARROW};
    const tool_state *tool = &c.app->tool;
    const note_kind kind = tool->mode == TOOL_NOTE ? next[tool->draws] : tool_drag_kind(tool);
    act_take_tool((action_call){c.app, TOOL_NOTE, (int32_t)kind});
}

void act_type_new_label(action_call c) {
    app *a = c.app;
    const view v = screen_board_view(a);
    a->tool.selected = NO_NOTE;
    if (editor_prepare_new_note(&a->editor))
        prompt_open_new_label(&a->prompt, &v, screen_board_pointer(a).cam, a->tool.cursor);
}

void act_type_note_text(action_call c) {
    app *a = c.app;
    const view v = screen_board_view(a);
    const note *selected = editor_note(&a->editor, a->tool.selected);
    if (selected && selected->kind != NOTE_RAY)
        prompt_open_note_text(&a->prompt, &v, screen_board_pointer(a).cam, a->tool.selected);
    else
        notify(a, true, "notice.no-note-text");
}

void act_type_note_steps(action_call c) {
    prompt_open_note_steps(&c.app->prompt, editor_of(c), c.app->tool.selected);
}

void act_limit_note(action_call c) {
    editor_limit_note(editor_of(c), c.app->tool.selected, (step_range){c.target, c.value});
}

/* A label that stops following stays on the tile where its animal is. */
void act_choose_followed(action_call c) {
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

void act_unplace_note(action_call c) {
    const note *selected = editor_note(editor_of(c), c.app->tool.selected);
    if (selected &&
        editor_preview_note(editor_of(c), c.app->tool.selected, note_without_offset(*selected)))
        editor_commit(editor_of(c));
}

void act_delete_selected(action_call c) {
    if (c.app->tool.mode == TOOL_FRAME)
        frame_choose(editor_of(c), FRAMING_NONE);
    editor_delete_note(editor_of(c), c.app->tool.selected);
    c.app->tool.selected = NO_NOTE;
}

/* The cursor goes to it, so that the keyboard can take hold of it at once. */
void act_select_next_note(action_call c) {
    app *a = c.app;
    const int count = notes_count(editor_notes(&a->editor));
    act_take_tool((action_call){a, TOOL_NOTE, (int32_t)a->tool.draws});
    if (count == 0)
        return;
    a->tool.selected = (a->tool.selected + 1) % count;
    editor_show_notes(&a->editor);
    editor_reveal_note(&a->editor, a->tool.selected);
    const view v = screen_board_view(a);
    a->tool.cursor = note_on_tile(&v, *editor_note(&a->editor, a->tool.selected)).to;
    zoom_reveal(&a->screen.zoom, &a->screen.layout.cam, a->tool.cursor);
}

void act_move_cursor(action_call c) {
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
void act_click_cursor(action_call c) {
    app *a = c.app;
    const bool was_shown = a->tool.cursor_shown;
    act_move_cursor((action_call){.app = a});
    const view v = screen_board_view(a);
    const action_id asked =
        was_shown ? tool_click(&a->tool, &a->editor, &v, screen_board_pointer(a).cam, c.target)
                  : ACT_NONE;
    if (asked != ACT_NONE)
        ACTIONS[asked].run(c);
}

/* Esc ends one thing at a time, the nearest first. */
void act_cancel(action_call c) {
    app *a = c.app;
    const bool is_working = editor_pending(&a->editor) != WORK_NONE && !a->editor.playback.stopped;
    notice_hide(&a->notice);
    ui_focus(&a->screen.controls, NULL);
    if (a->tool.gesture.kind != GESTURE_NONE)
        tool_cancel(&a->tool, &a->editor);
    else if (a->task.shown)
        add_request(a, (request){.kind = REQUEST_CANCEL});
    else if (a->tab == TAB_LEARN)
        show_tab(a, TAB_CHASE);
    else if (a->tool.selected != NO_NOTE)
        a->tool.selected = NO_NOTE;
    else if (a->tool.mode != TOOL_PLACE && !is_working)
        tool_choose(&a->tool, TOOL_PLACE);
    else
        act_stop_work(c);
}
