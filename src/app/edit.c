#include "app/edit.h"

#include "scene/keys.h"

bool edit_preview(app *a, const scene *changed) {
    const bool was_at_end = a->story.steps > 0 && player_step(&a->player) == a->story.steps;
    problem why;
    if (!story_tell(&a->story, changed, &why)) {
        app_notify(a, true, why.text);
        return false;
    }
    if ((was_at_end && !a->player.playing) || a->player.playhead > playhead_at(a->story.steps) ||
        player_step(&a->player) > a->story.steps)
        player_jump(&a->player, a->story.steps);
    return true;
}

void edit_commit(app *a) {
    if (!history_push(&a->history, &(revision){a->story.scene, a->document, a->lesson}))
        app_notify(a, true, WORD(app_language(a), "notice.no-memory"));
}

void edit_revert(app *a) {
    edit_preview(a, &a->history.revisions[a->history.current].scene);
}

bool edit_can_travel(const app *a, int revisions) {
    const int to = a->history.current + revisions;
    return to >= 0 && to < a->history.count;
}

void edit_travel(app *a, int revisions) {
    if (!edit_can_travel(a, revisions))
        return;
    const revision *to = &a->history.revisions[a->history.current + revisions];
    if (!edit_preview(a, &to->scene))
        return;
    a->history.current += revisions;
    if (to->document != a->document) {
        a->document = to->document;
        a->lesson = to->lesson;
        a->zoom = (zoom){0};
        player_jump(&a->player, story_step(&a->story, 0));
    }
}

static bool speaks(app *a, int32_t lang) {
    problem why;
    if (lang != LANG_ZH || language_available(a->fonts, LANG_ZH, &why))
        return true;
    app_notify(a, true, why.text);
    return false;
}

void edit_set(app *a, scene_key key, int32_t value) {
    if (key_number(&a->story.scene, key) == value || (key == KEY_LANG && !speaks(a, value)))
        return;
    scene changed = a->story.scene;
    key_set_number(&changed, key, value);
    if (key == KEY_METHOD && value == rival_method(&changed))
        changed.compare = a->story.scene.method + 1; /* the two trade places */
    if (key >= KEY_STEP)
        a->story.scene = changed; /* the chase stands, and may have been slow to find */
    else if (!edit_preview(a, &changed))
        return;
    if (a->gesture != GESTURE_STEER) /* a run is one step of the history */
        edit_commit(a);
}

bool edit_open(app *a, const scene *opened, int lesson, const char *file, problem *why) {
    story told = {0};
    if (!story_tell(&told, opened, why) || !story_check_step(&told, file, why)) {
        story_free(&told);
        return false;
    }
    if (told.scene.lang == AUTOMATIC)
        told.scene.lang = a->story.scene.lang;
    if (!speaks(a, told.scene.lang))
        told.scene.lang = LANG_EN;
    if (!caption_drawable(a->fonts, &told.scene, why))
        app_notify(a, true, why->text);
    story_free(&a->story);
    a->story = told;
    a->document = ++a->documents;
    a->lesson = lesson;
    a->lessons_found |= lesson != NO_LESSON;
    edit_commit(a);
    player_jump(&a->player, story_step(&a->story, 0));
    a->gesture = GESTURE_NONE;
    a->field.open = false;
    a->wall_tool = false;
    a->zoom = (zoom){0};
    a->cursor = told.scene.start;
    a->cursor_shown = false;
    return true;
}

/* Names the layer only if its default is not what is wanted. */
void edit_toggle_layer(app *a, layer which, bool in_window) {
    scene *shown = &a->story.scene;
    const int32_t bit = 1 << which;
    const int32_t wanted = ~scene_layers(shown, in_window) & bit;
    shown->show &= ~bit;
    shown->hide &= ~bit;
    if ((scene_layers(shown, in_window) & bit) != wanted)
        *(wanted ? &shown->show : &shown->hide) |= bit;
    edit_commit(a);
}
