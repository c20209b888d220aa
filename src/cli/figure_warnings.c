#include "cli/figure_warnings.h"

#include "scene/finish.h"
#include "scene/methods.h"
#include "simulation/job.h"
#include "terminal/text.h"
#include "view/decision.h"
#include "view/figure/figure.h"
#include "view/notes/placement.h"
#include "view/palette.h"

#include <stdlib.h>

static const double NOTICEABLY_SMALLER = 0.8;

#define warn(from, key, ...) source_warn_of_key(from, key, PARTS(__VA_ARGS__))

static bool refuse_or_warn(const source *from, scene_key key, problem *error) {
    scene_blame(&from->scene, key, from->name, error);
    if (!source_has_flag(from, key))
        source_warn(from, error);
    return !source_has_flag(from, key);
}

bool figure_check_step(const source *from, scene_key key, int32_t step, const simulation *sim,
                       problem *error) {
    if (step <= sim->steps)
        return true;
    problem_set(error, true,
                source_has_flag(from, key) ? "problem.step-past-end" : "problem.step-cut-to-last",
                digits(step), digits(sim->steps));
    return refuse_or_warn(from, key, error);
}

static int32_t furthest_step(const step_range *ranges, int count) {
    int32_t furthest = 0;
    for (int i = 0; i < count; i++)
        furthest = (int32_t)fmax(furthest, fmax(ranges[i].first, ranges[i].last));
    return furthest;
}

static bool check_recording(const source *from, const simulation *sim, problem *error) {
    const figure_settings *shown = &from->scene.figure;
    for (scene_key key = KEY_STEP; key <= KEY_EXPANDED; key++)
        if (source_has_flag(from, key))
            warn(from, key, "problem.idle-in-recording");
    if (panels_are_given(&shown->panels))
        warn(from, KEY_PANELS, "problem.idle-panels-in-recording");
    return figure_check_step(from, KEY_STEPS, furthest_step(&shown->steps, 1), sim, error);
}

static bool check_panels(const source *from, const simulation *sim, problem *error) {
    const figure_settings *shown = &from->scene.figure;
    const panel_list *panels = &shown->panels;
    if (panels->compares && !sim->rival) {
        problem_set(error, true, "problem.one-method");
        return refuse_or_warn(from, KEY_PANELS, error);
    }
    if (panels->count && source_has_flag(from, KEY_STEP))
        warn(from, KEY_STEP, "problem.idle-with-panels");
    if (figure_layers(shown, false) >> LAYER_INSPECTOR & 1)
        warn(from, KEY_PANELS, "problem.inspector-in-panels");
    return figure_check_step(from, KEY_PANELS, furthest_step(panels->steps, panels->count), sim,
                             error);
}

static bool draws_candidates(const figure_settings *shown, const simulation *sim) {
    panel_set panels;
    panels_of(&panels, shown, sim);
    if (panels.count == 0)
        panels.steps[panels.count++] = shown->step == AUTOMATIC ? STEP_LAST : shown->step;
    const view whole = view_of(NULL, shown, sim, false);
    for (int i = 0; i < panels.count; i++) {
        simulation alone;
        const view v = panel_view(&whole, &panels, i, &alone);
        choice unused;
        if (choice_drawn(&v, &unused))
            return true;
    }
    return false;
}

/* A method that never has any gets a warning of its own. */
static void check_candidates(const source *from, const simulation *sim) {
    const figure_settings *shown = &from->scene.figure;
    const view v = view_of(NULL, shown, sim, false);
    if (!view_shows(&v, LAYER_CANDIDATES) || !rules_abilities(&sim->rules)->has_error ||
        draws_candidates(shown, sim))
        return;
    choice unused;
    int32_t step = 1;
    while (step <= sim->steps + 1 && !choice_at(&v, step, &unused))
        step++;
    if (step <= sim->steps + 1)
        warn(from, KEY_SHOW, "problem.no-candidates-here", digits(step - 1));
    else
        warn(from, KEY_SHOW, "problem.no-candidates");
}

static bool check_still(const source *from, const simulation *sim, problem *error) {
    if (source_has_flag(from, KEY_STEPS) && from->scene.figure.steps.first != AUTOMATIC)
        warn(from, KEY_STEPS, "problem.idle-in-still");
    check_candidates(from, sim);
    return !panels_are_given(&from->scene.figure.panels) || check_panels(from, sim, error);
}

/* A picture that cannot be laid out is refused later. */
static void check_type(const source *from, const simulation *sim, text_metrics metrics) {
    const figure_settings *shown = &from->scene.figure;
    figure_settings unforced = *shown;
    unforced.columns = AUTOMATIC;
    figure_layout given;
    figure_layout usual;
    problem unused;
    if (shown->columns == AUTOMATIC || shown->width == AUTOMATIC ||
        !figure_lay_out(&given, shown, sim, metrics, &unused) ||
        !figure_lay_out(&usual, &unforced, sim, metrics, &unused) ||
        given.size.type >= NOTICEABLY_SMALLER * usual.size.type)
        return;
    warn(from, KEY_COLUMNS, "problem.columns-shrink-type", digits(given.size.columns),
         phrase_of("%.0f", usual.size.type).text, phrase_of("%.0f", given.size.type).text,
         digits(usual.size.columns));
}

/* In tiles, with the centre of each at a whole number. */
static box box_of(tile_area area) {
    const segment diagonal = {{area.low.col, area.low.row}, {area.high.col, area.high.row}};
    return box_inset(segment_bounds(diagonal), -0.5, -0.5);
}

static bool lies_outside(const note *one, tile_area area) {
    const segment line = {{one->from.col, one->from.row}, {one->to.col, one->to.row}};
    return one->kind == NOTE_MARK ? !boxes_meet(segment_bounds(line), box_of(area))
                                  : !segment_meets(line, box_of(area));
}

static bool check_note(const note *one, tile_area area, const simulation *sim, problem *warning) {
    if (!note_suits(sim, one))
        return fail(warning, "problem.note-method-unused", METHOD_NAMES[one->only_for - 1]);
    if (one->shown_at.first > sim->steps)
        return fail(warning, "problem.note-past-end", digits(sim->steps),
                    digits(one->shown_at.first));
    if (area_is_given(area) && !one->follows && lies_outside(one, area))
        return fail(warning, "problem.note-outside-area", coords(one->from));
    return true;
}

static void warn_of_note(const source *from, const note *one, problem *warning) {
    note_blame(one, from->name, warning);
    source_warn(from, warning);
}

static void check_placed(const source *from, const view *v, const camera *cam) {
    const int count = notes_count(v->figure->notes);
    note_place *places = notes_place(v, cam, NULL, count);
    for (int i = 0; places && i < count; i++) {
        if (!places[i].covers_text)
            continue;
        problem warning;
        problem_set(&warning, false, "problem.note-covers-text");
        warn_of_note(from, notes_at(v->figure->notes, i), &warning);
    }
    free(places);
}

/* A picture that cannot be laid out is refused later. */
static void check_room(const source *from, const simulation *sim, text_metrics metrics) {
    figure_layout layout;
    problem warning;
    if (!figure_lay_out(&layout, &from->scene.figure, sim, metrics, &warning))
        return;
    draw_list measuring = {0};
    draw_begin(&measuring, layout.metrics, layout.width, layout.height, layout.scale);
    const view v = view_of(&measuring, &from->scene.figure, sim, false);
    check_placed(from, &v, &layout.cam);
    const int colliding = notes_colliding(&v, &layout.cam);
    draw_free(&measuring);
    if (colliding == 0)
        return;
    problem_set(&warning, false, "problem.notes-have-no-room", digits(colliding));
    source_warn(from, &warning);
}

/* Hiding a file's notes is usual, but nobody adds one by a flag in order not to see it. */
static void check_notes(const source *from, const simulation *sim, text_metrics metrics) {
    const figure_settings *shown = &from->scene.figure;
    const bool hidden = !(figure_layers(shown, false) >> LAYER_NOTES & 1);
    problem warning;
    for (int i = 0; i < notes_count(shown->notes); i++) {
        const note *one = notes_at(shown->notes, i);
        if (hidden && one->origin == FROM_FLAG) {
            problem_set(&warning, false, "problem.notes-hidden");
            warn_of_note(from, one, &warning);
            return;
        }
        if (!hidden && !check_note(one, shown->area, sim, &warning))
            warn_of_note(from, one, &warning);
    }
    if (!hidden && notes_count(shown->notes) > 0)
        check_room(from, sim, metrics);
}

static bool check_expanded(source *from, simulation *sim, problem *error) {
    figure_settings *shown = &from->scene.figure;
    if (shown->expanded <= 0 || !figure_needs_search(shown, &sim->rules) ||
        (shown->panels.compares && sim->rival))
        return true;
    chase_job counting = {.needs.search = true};
    job_restart(&counting, sim);
    const tc_status status = job_finish(&counting, (instant){NO_PLAYHEAD, STEP_LAST});
    const int32_t total = counting.search.total;
    job_restart(&counting, NULL);
    if (status != TC_OK || shown->expanded <= total)
        return status == TC_OK || fail_status(error, status);
    shown->expanded = STEP_LAST;
    problem_set(error, true, "problem.expanded-past-end", digits(total));
    return refuse_or_warn(from, KEY_EXPANDED, error);
}

static void check_glyphs(source *from, text_metrics metrics) {
    figure_settings *shown = &from->scene.figure;
    problem missing;
    if (!language_available(metrics, figure_language(shown), &missing)) {
        shown->lang = LANG_EN;
        source_warn(from, &missing);
    }
    if (!figure_texts_drawable(metrics, shown, &missing))
        source_warn(from, &missing);
}

/* A word with a ? in it can still be read, but a ? is no knight. */
static bool check_sprites(const figure_settings *shown, text_metrics metrics, problem *error) {
    metrics = text_metrics_for(metrics, shown->style.font);
    for (sprite_role role = 0; role < SPRITE_ROLES; role++) {
        const sprite *look = shown->style.sprites[role];
        if (look && look->kind == SPRITE_CHARACTER &&
            metrics.measure(metrics.context, FONT_REGULAR, look->number).missing)
            return fail(error, "problem.no-sprite-glyph",
                        phrase_of("%04X", (unsigned)look->number).text);
    }
    return true;
}

bool figure_check(source *from, simulation *sim, text_metrics metrics, bool recording,
                  problem *error) {
    const figure_settings *shown = &from->scene.figure;
    if (shown->columns != AUTOMATIC && !panels_are_given(&shown->panels))
        warn(from, KEY_COLUMNS, "problem.idle-without-panels");
    if (shown->crop && area_is_given(shown->area))
        warn(from, KEY_CROP, "problem.idle-with-area");
    if (!(recording ? check_recording : check_still)(from, sim, error) ||
        !check_expanded(from, sim, error) || !check_sprites(shown, metrics, error))
        return false;
    check_glyphs(from, metrics);
    if (!recording)
        check_type(from, sim, metrics);
    check_notes(from, sim, metrics);
    problem faint;
    for (int at = 0; next_color_warning(shown, &at, &faint);)
        source_warn(from, &faint);
    const sentence idle = idle_layer_text(shown, &sim->rules, figure_language(shown));
    if (*idle.text)
        print_warning(idle.text);
    return true;
}
