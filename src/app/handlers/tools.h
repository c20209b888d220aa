/* Actions on the tool in hand, the selected note and the keyboard's cursor. */
#pragma once

#include "app/state.h"

void act_take_tool(action_call c);
void act_toggle_tool(action_call c);
void act_choose_brush(action_call c);
void act_next_note_kind(action_call c);
void act_type_new_label(action_call c);
void act_type_note_text(action_call c);
void act_type_note_steps(action_call c);
void act_limit_note(action_call c);
void act_choose_followed(action_call c);
void act_unplace_note(action_call c);
void act_delete_selected(action_call c);
void act_select_next_note(action_call c);
void act_move_cursor(action_call c);
void act_click_cursor(action_call c);
void act_cancel(action_call c);
