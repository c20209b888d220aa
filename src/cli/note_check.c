#include "cli/note_check.h"

#include "draw/segment.h"
#include "scene/finish.h"
#include "scene/keys.h"
#include "view/figure.h"
#include "view/note_room.h"
#include "view/note_shapes.h"

#include <stdio.h>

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
    const int32_t steps = sim->steps;
    if (!note_suits(sim, one))
        return fail(warning,
                    "the note for %s is never shown; name that method in --method or --compare",
                    METHOD_NAMES[one->only_for - 1]);
    if (one->shown_at.first > steps)
        return fail(warning, "this chase ends at step %d, so the note at step %d is never shown",
                    steps, one->shown_at.first);
    if (area_is_given(area) && lies_outside(one, area))
        return fail(warning, "the note at %d,%d lies outside the area, so it is not shown",
                    one->from.col, one->from.row);
    return true;
}

/* A picture that cannot be laid out is refused later. */
static bool check_room(const figure_settings *shown, const simulation *sim, text_metrics metrics,
                       problem *warning) {
    figure_layout layout;
    if (!figure_lay_out(&layout, shown, sim, metrics, warning))
        return true;
    draw_list measuring = {0};
    draw_begin(&measuring, metrics, layout.width, layout.height, layout.scale);
    const view v = view_of(&measuring, shown, sim, false);
    const int colliding = notes_colliding(&v, &layout.cam);
    draw_free(&measuring);
    return colliding == 0 ||
           fail(warning,
                "there is no free place for the text of %d of the notes; use larger tiles, a "
                "smaller text-size or fewer words",
                colliding);
}

static void print_warning(const problem *warning, const figure_settings *shown) {
    fprintf(stderr, "tilechase: %s\n", problem_text(warning, figure_language(shown)));
}

/* Hiding a file's notes is usual, but nobody adds one by a flag in order not to see it. */
static void check_hidden(const figure_settings *shown, const char *file) {
    for (int i = 0; i < notes_count(shown->notes); i++) {
        const note *one = notes_at(shown->notes, i);
        if (one->origin != FROM_FLAG)
            continue;
        problem warning;
        problem_set(&warning, false,
                    "all notes are hidden, this one too; use --show notes, and to drop an old note "
                    "delete its line from what path --format scene prints");
        note_blame(one, file, &warning);
        print_warning(&warning, shown);
        return;
    }
}

void notes_check(const figure_settings *shown, const simulation *sim, text_metrics metrics,
                 const char *file) {
    if (notes_count(shown->notes) == 0)
        return;
    if (!(figure_layers(shown, false) >> LAYER_NOTES & 1)) {
        check_hidden(shown, file);
        return;
    }
    problem warning;
    for (int i = 0; i < notes_count(shown->notes); i++) {
        const note *one = notes_at(shown->notes, i);
        if (!check_note(one, shown->area, sim, &warning)) {
            note_blame(one, file, &warning);
            print_warning(&warning, shown);
        }
    }
    if (!check_room(shown, sim, metrics, &warning))
        print_warning(&warning, shown);
}
