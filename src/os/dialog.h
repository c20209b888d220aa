/* The desktop's file chooser. */
#pragma once

#include "os/paths.h"

#include <stdatomic.h>

typedef enum {
    DIALOG_OPEN,
    DIALOG_PROGRAM,
    DIALOG_STYLE,
    DIALOG_SPRITE,
    DIALOG_SAVE_SCENE,
    DIALOG_SAVE_STYLE,
    DIALOG_SAVE_PICTURE
} dialog_kind;

static inline bool dialog_saves(dialog_kind kind) {
    return kind >= DIALOG_SAVE_SCENE;
}

/* Waits for the user, so call it from a task. `path` suggests an absolute path, or a folder with
 * its last slash, and gets the choice or "". The user has agreed to replace a file that is chosen.
 */
bool dialog_ask(dialog_kind kind, language in, file_path *path, const atomic_bool *cancelled,
                problem *error);

/* Each system's own part of that. */
typedef struct {
    const char *title, *filter, *all_files;
    const char *patterns; /* such as "*.c *.py" */
    bool saves;
} dialog_words;

bool dialog_show(dialog_words words, file_path *path, const atomic_bool *cancelled, problem *error);
