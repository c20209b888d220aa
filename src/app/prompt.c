#include "app/prompt.h"

#include "scene/keys.h"
#include "scene/values.h"
#include "view/view.h"

#include <assert.h>

static_assert((int)FIELD_MOST_CHARACTERS == (int)MAX_CAPTION, "a field holds exactly one caption");

void prompt_open(prompt *typing, const editor *ed, scene_key key) {
    typing->open = true;
    typing->key = key;
    field_set(&typing->field, key == KEY_CAPTION ? ed->document.scene.figure.caption : "");
}

static void preview(const prompt *typing, editor *ed) {
    char caption[CAPTION_SIZE];
    problem never; /* the field takes only what a caption can hold */
    if (typing->key == KEY_CAPTION && parse_text(typing->field.text, MAX_CAPTION, caption, &never))
        editor_preview(ed, (scene_edit){EDIT_CAPTION, .caption = caption});
}

void prompt_insert(prompt *typing, editor *ed, const char *text) {
    if (field_insert(&typing->field, text))
        preview(typing, ed);
    else
        notice_show(ed->notice, true,
                    tr(editor_language(ed), "notice.long-caption", phrase_int(MAX_CAPTION).text));
}

void prompt_edit_key(prompt *typing, editor *ed, event input) {
    field_key(&typing->field, input);
    preview(typing, ed);
}

const char *prompt_copy(prompt *typing, editor *ed, bool cut) {
    field_copy_selection(&typing->field, typing->copied);
    if (cut)
        prompt_insert(typing, ed, "");
    return typing->copied;
}

static bool accept_size(const char *typed, editor *ed, problem *error) {
    scene parsed = {0};
    if (!key_set(&parsed, KEY_SIZE, typed, FROM_FLAG, error))
        return false;
    editor_resize(ed, parsed.chase.size);
    return true;
}

void prompt_accept(prompt *typing, editor *ed, text_metrics metrics) {
    if (!typing->open)
        return;
    typing->open = false;
    editor_commit(ed);
    const char *typed = typing->field.text;
    problem error;
    if (typing->key == KEY_SIZE ? *typed && !accept_size(typed, ed, &error)
                                : !caption_drawable(metrics, typed, &error))
        notice_show(ed->notice, true, problem_text(&error, editor_language(ed)));
}

void prompt_cancel(prompt *typing, editor *ed) {
    if (typing->open)
        editor_move(ed, 0);
    typing->open = false;
}
