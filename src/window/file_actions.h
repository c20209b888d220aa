/* Stands between the event loop and the app: passes input on, and carries out what the app asks
 * for. Whatever touches a file runs in the background, so only the last two calls wait. */
#pragma once

#include "app/app.h"
#include "render/fonts.h"

typedef struct file_actions file_actions;

/* Borrows all three. A NULL `out_dir` is the current folder. NULL when out of memory. */
file_actions *file_actions_create(app *a, const font_set *fonts, const char *out_dir);

/* A key pressed while a scene is being read is meant for that scene, and is held until it opens. */
void file_actions_handle(file_actions *files, event input);
/* `path` is the first of `dropped` files. */
void file_actions_open(file_actions *files, const char *path, int dropped);
bool set_up_for_trying(scene *first, problem *error); /* the board that `try` opens on */
/* Makes this command the method. Nothing that is opened, dropped or pasted leads here. */
void file_actions_try(file_actions *files, const char *const *words);
void file_actions_paste(file_actions *files, const char *text); /* NULL for the clipboard */
/* For when another window may have changed the recent list or the learner's progress. */
void file_actions_refresh(file_actions *files);

/* Serves the app's requests, and gives it what has finished. Call it before each frame. */
void file_actions_update(file_actions *files);
int file_actions_wait(const file_actions *files); /* milliseconds until then, or WAIT_FOREVER */
bool file_actions_are_idle(const file_actions *files); /* but for watching a program */
bool file_actions_quit_asked(const file_actions *files);

/* Quitting starts with what is urgent: writes unsaved work, and cancels all but saves and stills.
 */
void file_actions_stop(file_actions *files);
/* Then waits for those, and frees `files`. False if some work could not be written. */
bool file_actions_close(file_actions *files, problem *error);
