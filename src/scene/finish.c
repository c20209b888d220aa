#include "scene/finish.h"

#include "scene/keys.h"
#include "scene/placement.h"

static bool blame(scene_key key, int32_t origin, const char *file, problem *error) {
    error->usage = origin <= FROM_DEFAULT;
    if (error->usage)
        problem_prefix(error, "--%s: ", KEYS[key].name);
    else
        problem_prefix(error, "%s:%d: %s: ", file, origin, KEYS[key].name);
    return false;
}

bool scene_blame(const scene *made, scene_key key, const char *file, problem *error) {
    return blame(key, made->origin[key], file, error);
}

bool note_blame(const note *one, const char *file, problem *error) {
    return blame((scene_key)(KEY_LABEL + one->kind), one->origin, file, error);
}

static bool check_figure_on_board(const scene *made, const char *file, problem *error) {
    const figure_settings *shown = &made->figure;
    for (int i = 0; i < notes_count(shown->notes); i++) {
        const note *one = notes_at(shown->notes, i);
        if (!board_check_on(&made->chase, one->from, error) ||
            !board_check_on(&made->chase, one->to, error))
            return note_blame(one, file, error);
    }
    return !area_is_given(shown->area) || board_check_on(&made->chase, shown->area.high, error) ||
           scene_blame(made, KEY_AREA, file, error);
}

static bool check_tile(const scene *made, scene_key key, tc_tile tile, const char *file,
                       problem *error) {
    return made->origin[key] == FROM_DEFAULT || board_check_free(&made->chase, tile, error) ||
           scene_blame(made, key, file, error);
}

/* After placement, since the start and the end may not have been given. */
static bool check_pack(const chase_settings *board, problem *error) {
    for (int32_t i = 0; i < board->pack.count; i++) {
        const tc_tile tile = board->pack.tiles[i];
        if (!board_check_free(board, tile, error))
            return false;
        if (tile_equals(tile, board->start))
            return fail(error, "%d,%d is the start, where the first fox stands", tile.col,
                        tile.row);
        if (tile_equals(tile, board->end))
            return fail(error, "%d,%d is the end, where the hare stands", tile.col, tile.row);
    }
    return true;
}

static bool check_moment(const scene *made, const char *file, problem *error) {
    const figure_settings *shown = &made->figure;
    if (shown->expanded < 0 || shown->step == AUTOMATIC || shown->step == 0)
        return true;
    problem_set(error, true, "the search comes before the walk, so use step 0 or expanded last");
    return scene_blame(made, KEY_EXPANDED, file, error);
}

bool scene_finish(scene *made, const char *file, problem *error) {
    if (made->figure.expanded != AUTOMATIC)
        made->figure.show |= 1 << LAYER_SEARCH & ~made->figure.hide;
    if (!made->chase.grid && !scene_new_board(made, made->chase.size))
        return out_of_memory(error);
    if (!tile_equals(made->chase.size, made->grid_size)) {
        problem_set(error, true, "the map in %s sets the size, which is %dx%d", file,
                    made->grid_size.col, made->grid_size.row);
        return scene_blame(made, KEY_SIZE, file, error);
    }
    if (!check_moment(made, file, error) || !check_figure_on_board(made, file, error) ||
        !check_tile(made, KEY_START, made->chase.start, file, error) ||
        !check_tile(made, KEY_END, made->chase.end, file, error))
        return false;
    if (placement_choose(made, error))
        return check_pack(&made->chase, error) || scene_blame(made, KEY_PACK, file, error);
    problem_prefix(error, "%s: ", file);
    return false;
}
