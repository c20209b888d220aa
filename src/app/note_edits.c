#include "app/note_edits.h"

const note_list *editor_notes(const editor *ed) {
    return ed->document.scene.figure.notes;
}

static bool shows_notes(const editor *ed) {
    return figure_layers(&ed->document.scene.figure, true) >> LAYER_NOTES & 1;
}

const note *editor_note(const editor *ed, int index) {
    const bool exists = index >= 0 && index < notes_count(editor_notes(ed));
    return exists && shows_notes(ed) ? notes_at(editor_notes(ed), index) : NULL;
}

void editor_show_notes(editor *ed) {
    if (!shows_notes(ed))
        editor_apply(ed, (scene_edit){EDIT_TOGGLE_LAYER, .layer = {LAYER_NOTES, true}});
}

bool editor_prepare_new_note(editor *ed) {
    editor_show_notes(ed);
    if (notes_count(editor_notes(ed)) < MOST_NOTES)
        return true;
    notice_show(ed->notice, true, tr(editor_language(ed), "notice.most-notes"));
    return false;
}

bool editor_preview_note(editor *ed, int index, note value) {
    const chase_settings *board = &ed->document.scene.chase;
    const bool is_line = value.kind == NOTE_ARROW || value.kind == NOTE_RAY;
    if (!board_contains(board, value.from) || !board_contains(board, value.to) ||
        (is_line && tile_equals(value.from, value.to)))
        return false;
    editor_preview(ed, (scene_edit){EDIT_NOTE, .note = {index, &value}});
    return true;
}

void editor_delete_note(editor *ed, int index) {
    if (editor_note(ed, index))
        editor_apply(ed, (scene_edit){EDIT_NOTE, .note = {index, NULL}});
}

void editor_limit_note(editor *ed, int index, step_range shown_at) {
    if (!editor_note(ed, index))
        return;
    note limited = *editor_note(ed, index);
    limited.shown_at = shown_at;
    editor_apply(ed, (scene_edit){EDIT_NOTE, .note = {index, &limited}});
}

void editor_reveal_note(editor *ed, int index) {
    player *clock = &ed->playback.player;
    const note *one = editor_note(ed, index);
    player_pause(clock);
    if (one && !note_is_shown(one, player_step(clock), clock->steps))
        player_jump(clock, step_range_within(one->shown_at, clock->steps).first);
}
