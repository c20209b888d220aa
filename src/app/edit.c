#include "app/edit.h"

#include "scene/keys.h"

bool edit_preview(app *a, const scene *changed) {
    const bool was_at_end = a->sim.steps > 0 && player_step(&a->player) == a->sim.steps;
    problem error;
    if (!simulation_run(&a->sim, changed, &error)) {
        app_notify(a, true, error.text);
        return false;
    }
    if ((was_at_end && !a->player.playing) || a->player.playhead > playhead_at(a->sim.steps) ||
        player_step(&a->player) > a->sim.steps)
        player_jump(&a->player, a->sim.steps);
    return true;
}

void edit_commit(app *a) {
    if (!history_push(&a->history, &(revision){a->sim.scene, a->document, a->lesson}))
        app_notify(a, true, tr(app_language(a), "notice.no-memory"));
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
        player_jump(&a->player, simulation_step(&a->sim, 0));
    }
}

static bool speaks(app *a, int32_t lang) {
    problem error;
    if (lang != LANG_ZH || language_available(a->metrics, LANG_ZH, &error))
        return true;
    app_notify(a, true, error.text);
    return false;
}

void edit_set(app *a, scene_key key, int32_t value) {
    if (key_number(&a->sim.scene, key) == value || (key == KEY_LANG && !speaks(a, value)))
        return;
    scene changed = a->sim.scene;
    key_set_number(&changed, key, value);
    if (key == KEY_METHOD && value == rival_method(&changed.chase))
        changed.chase.compare = a->sim.scene.chase.method + 1; /* the two trade places */
    if (key >= KEY_STEP)
        a->sim.scene = changed; /* the chase stands, and may have been slow to find */
    else if (!edit_preview(a, &changed))
        return;
    if (a->gesture != GESTURE_STEER) /* a run is one step of the history */
        edit_commit(a);
}

bool edit_open(app *a, const scene *opened, int lesson, const char *file, problem *error) {
    simulation sim = {0};
    if (!simulation_run(&sim, opened, error) || !simulation_check_step(&sim, file, error)) {
        simulation_free(&sim);
        return false;
    }
    if (sim.scene.figure.lang == AUTOMATIC)
        sim.scene.figure.lang = a->sim.scene.figure.lang;
    if (!speaks(a, sim.scene.figure.lang))
        sim.scene.figure.lang = LANG_EN;
    if (!caption_drawable(a->metrics, &sim.scene, error))
        app_notify(a, true, error->text);
    simulation_free(&a->sim);
    a->sim = sim;
    a->document = ++a->documents;
    a->lesson = lesson;
    a->lessons_found |= lesson != NO_LESSON;
    edit_commit(a);
    player_jump(&a->player, simulation_step(&a->sim, 0));
    a->gesture = GESTURE_NONE;
    a->field.open = false;
    a->wall_tool = false;
    a->zoom = (zoom){0};
    a->cursor = sim.scene.chase.start;
    a->cursor_shown = false;
    return true;
}

/* Names the layer only if its default is not what is wanted. */
void edit_toggle_layer(app *a, layer which, bool in_window) {
    scene *shown = &a->sim.scene;
    const int32_t bit = 1 << which;
    const int32_t wanted = ~figure_layers(&shown->figure, in_window) & bit;
    shown->figure.show &= ~bit;
    shown->figure.hide &= ~bit;
    if ((figure_layers(&shown->figure, in_window) & bit) != wanted)
        *(wanted ? &shown->figure.show : &shown->figure.hide) |= bit;
    edit_commit(a);
}
