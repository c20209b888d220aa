#include "app/handlers/playing.h"

#include "app/handlers/common.h"
#include "scene/keys.h"
#include "view/inspector/plot.h"

void act_play(action_call c) {
    if (c.app->tool.gesture.kind == GESTURE_STEER) {
        steering_toggle(&c.app->tool.gesture.steering, player_of(c));
    } else if (player_of(c)->playing) {
        player_pause(player_of(c));
    } else {
        editor_of(c)->playback.stopped = false;
        player_play(player_of(c));
    }
}

void act_step(action_call c) {
    hide_welcome(c.app);
    player_step_by(player_of(c), c.target);
}

void act_jump(action_call c) {
    hide_welcome(c.app);
    player_jump(player_of(c), c.target == STEP_LAST ? STEP_LAST : 0);
}

void act_seek(action_call c) {
    const double part = (double)c.value / TRACK_PARTS;
    hide_welcome(c.app);
    if (c.target == SEEK_PLOT)
        player_jump(player_of(c),
                    (int32_t)lround(part * plot_steps(editor_of(c)->playback.job.sim)));
    else
        player_seek(player_of(c), (int32_t)lround(part * player_length(player_of(c))));
}

void act_change_speed(action_call c) {
    editor *ed = editor_of(c);
    editor_set(ed, KEY_SPEED, speed_beside(ed->document.scene.figure.speed, c.target > 0));
}

void act_steer(action_call c) {
    tool_state *tool = &c.app->tool;
    if (tool->gesture.kind == GESTURE_STEER)
        tool_accept(tool, editor_of(c));
    else
        tool_begin_steering(tool, editor_of(c));
}

void act_stop_work(action_call c) {
    editor_stop(editor_of(c));
    if (editor_of(c)->playback.stopped && requests_drop_captures(&c.app->requests))
        notify(c.app, false, "notice.cancelled");
}

void act_resume_work(action_call c) {
    editor_of(c)->playback.stopped = false;
}
