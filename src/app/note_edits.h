/* Changes to the notes of the scene on show. */
#pragma once

#include "app/editor.h"
#include "view/note_layer.h"

const note_list *editor_notes(const editor *ed);
/* NULL if there is no such note, or if notes are hidden. */
const note *editor_note(const editor *ed, int index);
void editor_show_notes(editor *ed);
/* Shows the notes, ready for one more. At the limit it says so, and is false. */
bool editor_prepare_new_note(editor *ed);

/* As editor_preview. An `index` equal to the count adds the note. False, with nothing changed, for
 * one that no scene could hold: off the board, or an arrow or a ray with no length. */
bool editor_preview_note(editor *ed, int index, note value);
void editor_delete_note(editor *ed, int index);
void editor_limit_note(editor *ed, int index, step_range shown_at);
void editor_reveal_note(editor *ed, int index); /* goes to a step that has it */
