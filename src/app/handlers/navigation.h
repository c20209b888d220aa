/* Actions that change what is on show: tabs, menus, the course, the zoom and the inspector. */
#pragma once

#include "app/state.h"

void act_list_lessons(action_call c);
void act_choose_tab(action_call c);
void act_open_popup(action_call c);
void act_open_section(action_call c);
void act_dismiss_welcome(action_call c);
void act_open_lesson(action_call c);
void act_resume_course(action_call c);
void act_tick_wall(action_call c);
void act_open_with_walls(action_call c);
void act_zoom_in(action_call c);
void act_fit(action_call c);
void act_toggle_inspector(action_call c);
void act_toggle_arithmetic(action_call c);
void act_show_page(action_call c);
void act_toggle_whole_function(action_call c);
void act_choose_code_language(action_call c);
void act_choose_code_loop(action_call c);
void act_copy_function(action_call c);

void run_in_course(app *a, ui_command command);
/* Passes on what the course has to remember, or why it had to close. */
void follow_course(app *a);
