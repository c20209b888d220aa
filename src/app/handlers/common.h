/* What the handlers of every subject use. */
#pragma once

#include "app/state.h"

static inline editor *editor_of(action_call c) {
    return &c.app->editor;
}

static inline player *player_of(action_call c) {
    return &c.app->editor.playback.player;
}

void notify(app *a, bool failure, const char *key);
void notify_problem(app *a, const problem *error);
void add_request(app *a, request wanted);
void add_text_request(app *a, request_kind kind, int value); /* which is in request_text */
void copy_program(app *a, code_language in, code_loop loop);
void show_tab(app *a, tab wanted);
void hide_welcome(app *a);
void close_popup(app *a);
