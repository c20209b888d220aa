/* The field above the board where a caption or a board size is typed. A caption goes into the scene
 * as it is typed, so that it is never work that a crash could lose. */
#pragma once

#include "app/editor.h"
#include "ui/text_field.h"

typedef struct {
    bool open;
    scene_key key; /* KEY_CAPTION or KEY_SIZE */
    text_field field;
    char copied[FIELD_SIZE];
} prompt;

void prompt_open(prompt *typing, const editor *ed, scene_key key);
void prompt_insert(prompt *typing, editor *ed, const char *text);
void prompt_edit_key(prompt *typing, editor *ed, event input);
/* Returns the selection, borrowed until the next call, and with `cut` takes it out. */
const char *prompt_copy(prompt *typing, editor *ed, bool cut);
/* Both do nothing if it is not open. */
void prompt_accept(prompt *typing, editor *ed, text_metrics metrics);
void prompt_cancel(prompt *typing, editor *ed);
