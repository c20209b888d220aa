#include "os/dialog.h"

static const struct {
    const char *title, *filter, *patterns;
} KINDS[] = {
    [DIALOG_OPEN] = {"dialog.open", "dialog.openable",
                     "*.scene *.map *.txt *.lay *.board *.csv *.tsv *.json *.tmj *.py *.png *.svg "
                     "*.pdf *.gif *.html"},
    [DIALOG_PROGRAM] = {"dialog.program", "dialog.programs", "*.c *.cpp *.py *.js"},
    [DIALOG_STYLE] = {"dialog.style", "dialog.styles", "*.style"},
    [DIALOG_SPRITE] = {"dialog.sprite", "dialog.sprites", "*.png"},
    [DIALOG_SAVE_STYLE] = {"dialog.save-style", "dialog.styles", "*.style"},
    [DIALOG_SAVE_SCENE] = {"dialog.save-scene", "dialog.scenes", "*.scene"},
    [DIALOG_SAVE_PICTURE] = {"dialog.save-picture", "dialog.pictures",
                             "*.png *.svg *.pdf *.gif *.mp4 *.html"},
};

bool dialog_ask(dialog_kind kind, language in, file_path *path, const atomic_bool *cancelled,
                problem *error) {
    return dialog_show((dialog_words){tr(in, KINDS[kind].title), tr(in, KINDS[kind].filter),
                                      tr(in, "dialog.all-files"), KINDS[kind].patterns,
                                      dialog_saves(kind)},
                       path, cancelled, error);
}
