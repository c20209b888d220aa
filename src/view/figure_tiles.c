#include "view/figure_tiles.h"

enum { CROP_MARGIN = 1 };

static void include(tile_area *area, tc_tile tile) {
    area->low = area_between(area->low, tile).low;
    area->high = area_between(area->high, tile).high;
}

static void include_chase(tile_area *area, const tc_chase *chase) {
    const tc_tile *path = tc_chase_path(chase);
    const int32_t steps = tc_chase_result(chase)->steps;
    for (int32_t step = 0; step <= steps; step++) {
        include(area, path[step]);
        include(area, tc_chase_prey(chase, step));
    }
}

/* Those of every step, so that the frame holds still. */
static void include_notes(tile_area *area, const note_list *notes) {
    for (int i = 0; i < notes_count(notes); i++) {
        include(area, notes_at(notes, i)->from);
        include(area, notes_at(notes, i)->to);
    }
}

static tile_range on_board(tile_area area, int32_t margin, tc_tile size) {
    const tc_tile first = {(int32_t)clamp(area.low.col - margin, 0, size.col - 1),
                           (int32_t)clamp(area.low.row - margin, 0, size.row - 1)};
    return (tile_range){first,
                        {(int32_t)fmin(size.col, area.high.col + 1 + margin) - first.col,
                         (int32_t)fmin(size.row, area.high.row + 1 + margin) - first.row}};
}

tile_range figure_tiles(const figure_settings *shown, const simulation *sim) {
    const chase_settings *rules = &sim->rules;
    if (area_is_given(shown->area))
        return on_board(shown->area, 0, rules->size);
    if (!shown->crop)
        return (tile_range){{0, 0}, rules->size};
    tile_area used = area_between(rules->start, rules->end);
    include_chase(&used, sim->chase);
    if (sim->rival)
        include_chase(&used, sim->rival);
    if (figure_layers(shown, false) >> LAYER_NOTES & 1)
        include_notes(&used, shown->notes);
    return on_board(used, CROP_MARGIN, rules->size);
}
