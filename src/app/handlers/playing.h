/* Actions that move the playhead, steer the hare, or stop the work on a chase. */
#pragma once

#include "app/state.h"

void act_play(action_call c);
void act_step(action_call c);
void act_jump(action_call c);
void act_seek(action_call c);
void act_change_speed(action_call c);
void act_steer(action_call c);
void act_stop_work(action_call c);
void act_resume_work(action_call c);
