#include "app/figure_actions.h"

#include "app/panel_choices.h"

static step_range range_in(ui_command command) {
    return (step_range){command.target, command.value};
}

/* With the tool off, the key first shows the choice as it stands. */
static void next_kind(tool *hand) {
    if (hand->mode == TOOL_NOTE)
        hand->draws = hand->draws == NOTE_RAY ? NOTE_ARROW : (note_kind)(hand->draws + 1);
    tool_choose(hand, TOOL_NOTE);
}

static void delete_in_hand(tool *hand, editor *ed) {
    if (hand->mode == TOOL_PICTURE)
        frame_choose(ed, FRAMING_NONE);
    editor_delete_note(ed, hand->selected);
    hand->selected = NO_NOTE;
}

bool run_note_action(tool *hand, editor *ed, ui_command command) {
    switch ((action_id)command.id) {
    case ACT_NOTE_KIND: hand->draws = (note_kind)command.target; break;
    case ACT_NEXT_NOTE_KIND: next_kind(hand); break;
    case ACT_NOTE_STEPS: editor_limit_note(ed, hand->selected, range_in(command)); break;
    case ACT_DELETE: delete_in_hand(hand, ed); break;
    default: return false;
    }
    return true;
}

static void choose_panels(editor *ed, panel_choice choice) {
    const panel_list panels = panels_for(choice, &ed->playback.player);
    editor_set_panels(ed, &panels);
}

bool run_picture_action(editor *ed, ui_command command) {
    const bool doubled = ed->document.scene.figure.scale == 2 * THOUSAND;
    switch ((action_id)command.id) {
    case ACT_FRAMING: frame_choose(ed, (framing)command.target); break;
    case ACT_PANELS: choose_panels(ed, (panel_choice)command.target); break;
    case ACT_DOUBLE_PIXELS: editor_set(ed, KEY_SCALE, (doubled ? 1 : 2) * THOUSAND); break;
    case ACT_RECORDED_STEPS:
        editor_apply(ed, (scene_edit){EDIT_STEPS, .steps = range_in(command)});
        break;
    default: return false;
    }
    return true;
}
