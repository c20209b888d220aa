#include "cli/note_check.h"

#include "draw/segment.h"
#include "scene/finish.h"
#include "view/view.h"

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

static bool check_note(const note *one, tile_area area, int32_t steps, problem *warning) {
    if (one->shown_at.first > steps)
        return fail(warning, "this chase ends at step %d, so the note at step %d is never shown",
                    steps, one->shown_at.first);
    if (area_is_given(area) && lies_outside(one, area))
        return fail(warning, "the note at %d,%d lies outside the area, so it is not shown",
                    one->from.col, one->from.row);
    return true;
}

void notes_check(const figure_settings *shown, const simulation *sim, const char *file) {
    const bool has_notes = figure_layers(shown, false) >> LAYER_NOTES & 1;
    for (int i = 0; has_notes && i < notes_count(shown->notes); i++) {
        const note *one = notes_at(shown->notes, i);
        problem warning;
        if (check_note(one, shown->area, sim->steps, &warning))
            continue;
        note_blame(one, file, &warning);
        fprintf(stderr, "tilechase: %s\n", problem_text(&warning, figure_language(shown)));
    }
}
