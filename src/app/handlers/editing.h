/* Actions that change the scene: its rules, its board, its look, and which one is open. */
#pragma once

#include "app/state.h"

void act_choose_language(action_call c);
void act_choose_program(action_call c);
void act_show_direction(action_call c);
void act_set(action_call c);
void act_choose_theme(action_call c);
void act_toggle(action_call c);
void act_next_choice(action_call c);
void act_type_setting(action_call c);
void act_toggle_layer(action_call c);
void act_fill(action_call c);
void act_resize(action_call c);
void act_reseed(action_call c);
void act_scatter_pack(action_call c);
void act_clear_pack(action_call c);
void act_choose_framing(action_call c);
void act_choose_panels(action_call c);
void act_record_steps(action_call c);
void act_move_in_history(action_call c);
void act_choose_shape(action_call c);
void act_choose_color(action_call c);
void act_choose_preset(action_call c);
void act_preview_look(action_call c);
void act_drop_style(action_call c);
void act_toggle_legend_entry(action_call c);
void act_type_legend(action_call c);

bool open_scene(app *a, const opened_scene *opened); /* false when out of memory */
