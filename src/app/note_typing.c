#include "app/note_typing.h"

void type_new_label(prompt *typing, tool *hand, editor *ed, const view *v, const camera *cam) {
    hand->selected = NO_NOTE;
    if (editor_prepare_new_note(ed))
        prompt_open_new_label(typing, v, cam, hand->cursor);
}

void type_note_text(prompt *typing, const tool *hand, editor *ed, const view *v,
                    const camera *cam) {
    const note *selected = editor_note(ed, hand->selected);
    if (selected && selected->kind != NOTE_RAY)
        prompt_open_note_text(typing, v, cam, hand->selected);
    else
        notice_show(ed->notice, true, tr(editor_language(ed), "notice.no-note-text"));
}

void end_typing(prompt *typing, tool *hand, editor *ed, text_metrics metrics, bool keeps) {
    const bool was_note = prompt_is_on_board(typing);
    const int count = notes_count(editor_notes(ed));
    if (keeps)
        prompt_accept(typing, ed, metrics);
    else
        prompt_cancel(typing, ed);
    const bool remains = typing->note < count && notes_count(editor_notes(ed)) == count;
    if (was_note)
        hand->selected = remains ? typing->note : NO_NOTE;
}
