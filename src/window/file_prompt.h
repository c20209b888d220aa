/* Asks the user for a file name, one dialog at a time, and says so if that cannot be done. */
#pragma once

#include "window/file_dialog.h"
#include "window/picture_task.h"

typedef struct {
    app *app;
    const font_set *fonts;
    const char *out_dir;
    file_dialog dialog;
    picture_task *picture; /* as it was when its dialog opened */
} file_prompt;

typedef struct {
    dialog_kind kind;
    file_path path;
    picture_task *picture; /* for DIALOG_SAVE_PICTURE; now the caller's */
} file_choice;

void file_prompt_ask(file_prompt *prompt, dialog_kind kind);
bool file_prompt_poll(file_prompt *prompt, file_choice *choice); /* true once there is one */
void file_prompt_close(file_prompt *prompt);
