#include "scene/finish.h"

#include "base/names.h"
#include "scene/keys.h"
#include "scene/methods.h"

#include <string.h>

#include <stdlib.h>

typedef struct {
    uint16_t col, row;
} queued_tile;

typedef struct {
    size_t count;
    tc_tile last; /* as many straight steps from the first as any */
} flood;

/* Breadth first. It walls in each tile that it reaches, so `scratch` is used up. */
static flood spread(tc_grid *scratch, queued_tile *queue, tc_tile from) {
    static const tc_tile sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    flood done = {1, from};
    queue[0] = (queued_tile){(uint16_t)from.col, (uint16_t)from.row};
    tc_grid_set(scratch, from, true);
    for (size_t i = 0; i < done.count; i++) {
        for (int side = 0; side < COUNT(sides); side++) {
            const tc_tile next = {queue[i].col + sides[side].col, queue[i].row + sides[side].row};
            if (tc_grid_wall(scratch, next))
                continue;
            tc_grid_set(scratch, next, true);
            queue[done.count++] = (queued_tile){(uint16_t)next.col, (uint16_t)next.row};
            done.last = next;
        }
    }
    return done;
}

/* With `from` NULL or walled in, it turns to the largest region. */
static bool far_tile(const scene *board, const tc_tile *from, tc_tile *found, problem *error) {
    const tc_tile size = board->chase.size;
    if (!board_has_walls(&board->chase)) {
        *found = (tc_tile){from && 2 * from->col < size.col ? size.col - 1 : 0,
                           from && 2 * from->row < size.row ? size.row - 1 : 0};
        return true;
    }
    tc_grid *scratch = NULL;
    queued_tile *queue = malloc((size_t)size.col * (size_t)size.row * sizeof *queue);
    if (!queue || tc_grid_copy(board->chase.grid, &scratch) != TC_OK) {
        free(queue);
        return out_of_memory(error);
    }
    flood reached = from ? spread(scratch, queue, *from) : (flood){0};
    flood largest = {0};
    for (int32_t i = size.col * size.row - 1; reached.count <= 1 && i >= 0; i--) {
        const tc_tile tile = {i % size.col, i / size.col};
        const flood region = tc_grid_wall(scratch, tile) ? largest : spread(scratch, queue, tile);
        largest = region.count > largest.count ? region : largest;
    }
    reached = largest.count ? largest : reached;
    tc_grid_free(scratch);
    free(queue);
    *found = reached.last;
    return reached.count > 0 || fail(error, "problem.no-free-tile");
}

/* Where the default start or end is off the board or in a wall, picks free tiles far apart for
 * those that were not given, with a route between them if the board has one. */
static bool place_ends(scene *made, problem *error) {
    const bool start_given = made->origin[KEY_START] != FROM_DEFAULT;
    const bool end_given = made->origin[KEY_END] != FROM_DEFAULT;
    if (!tc_grid_wall(made->chase.grid, made->chase.start) &&
        !tc_grid_wall(made->chase.grid, made->chase.end))
        return true;
    return (start_given ||
            far_tile(made, end_given ? &made->chase.end : NULL, &made->chase.start, error)) &&
           (end_given || far_tile(made, &made->chase.start, &made->chase.end, error));
}

static bool blame(scene_key key, int32_t origin, const char *file, problem *error) {
    error->usage = origin == FROM_FLAG;
    if (origin > FROM_DEFAULT)
        return fail_within(error, "problem.at-key", file, digits(origin), KEYS[key].name);
    return fail_within(error, error->usage ? "problem.in-flag" : "problem.in-file", KEYS[key].name);
}

bool scene_blame(const scene *made, scene_key key, const char *file, problem *error) {
    return blame(key, made->origin[key], file, error);
}

bool note_blame(const note *one, const char *file, problem *error) {
    return blame(key_of_note(one), one->origin, file, error);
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
            return fail(error, "problem.fox-on-start", coords(tile));
        if (tile_equals(tile, board->end))
            return fail(error, "problem.fox-on-end", coords(tile));
    }
    return true;
}

/* ---- What tracks imply ---- */

/* Whether `key` was set, and by a later word than `other`. A flag is later than a file. */
static bool overrules(const scene *made, scene_key key, scene_key other) {
    const int32_t *origin = made->origin;
    return origin[key] != FROM_DEFAULT &&
           (origin[other] == FROM_DEFAULT ||
            (origin[key] == FROM_FLAG && origin[other] != FROM_FLAG));
}

/* A track is meant to be seen: beside another method, if that was asked for too. */
static void follow_tracks(scene *made) {
    chase_settings *rules = &made->chase;
    if (overrules(made, KEY_TRACK, KEY_METHOD) && rival_method(rules) != TC_TRACK &&
        (rules->track || rules->method == TC_TRACK))
        rules->method = rules->track ? TC_TRACK : TC_BRESENHAM;
    if (overrules(made, KEY_TRACK, KEY_COMPARE) && rules->method != TC_TRACK &&
        (rules->track ? !rules->compare : rival_method(rules) == TC_TRACK))
        rules->compare = rules->track ? TC_TRACK + 1 : 0;
    if (overrules(made, KEY_PREY_TRACK, KEY_PREY) &&
        (rules->prey_track || rules->prey == TC_PREY_TRACK))
        rules->prey = rules->prey_track ? TC_PREY_TRACK : TC_PREY_STILL;
}

static bool check_tracks(const scene *made, const char *file, problem *error) {
    static const scene_key choices[] = {KEY_METHOD, KEY_COMPARE, KEY_PREY};
    for (int i = 0; i < COUNT(choices); i++) {
        if (!rules_allow(&made->chase, choices[i], key_number(made, choices[i]))) {
            problem_set(error, true, "problem.needs-track",
                        KEYS[choices[i] == KEY_PREY ? KEY_PREY_TRACK : KEY_TRACK].name);
            return scene_blame(made, choices[i], file, error);
        }
    }
    if (made->chase.track || !made->chase.pack_tracks)
        return true;
    problem_set(error, true, "problem.needs-track", KEYS[KEY_TRACK].name);
    return scene_blame(made, KEY_PACK_TRACKS, file, error);
}

/* A tile that no board could hold is left off it. */
static void grow_to_hold(tc_tile *size, const tc_tile *tiles, size_t count) {
    for (const tc_tile *tile = tiles; tile < tiles + count; tile++) {
        size->col = tile->col >= size->col && tile->col < MAX_SIDE ? tile->col + 1 : size->col;
        size->row = tile->row >= size->row && tile->row < MAX_SIDE ? tile->row + 1 : size->row;
    }
}

static tc_tile size_for_tracks(const scene *made) {
    const chase_settings *rules = &made->chase;
    const shared_track *const lists[] = {rules->track, rules->prey_track, rules->pack_tracks};
    tc_tile size = {1, 1};
    for (int i = 0; i < COUNT(lists); i++)
        for (const shared_track *one = lists[i]; one; one = one->earlier)
            grow_to_hold(&size, one->tiles, one->count);
    grow_to_hold(&size, &rules->start, made->origin[KEY_START] != FROM_DEFAULT || !rules->track);
    grow_to_hold(&size, &rules->end, made->origin[KEY_END] != FROM_DEFAULT);
    grow_to_hold(&size, rules->pack.tiles, (size_t)rules->pack.count);
    grow_to_hold(&size, &made->figure.area.high, 1);
    for (int i = 0; i < notes_count(made->figure.notes); i++) {
        const note *one = notes_at(made->figure.notes, i);
        grow_to_hold(&size, (tc_tile[]){one->from, one->to}, 2);
    }
    return size;
}

/* Sets an end that was not given to the track's first free tile, or its last. */
static bool take_end(scene *made, scene_key end, scene_key from, bool last) {
    const shared_track *one = *(shared_track *const *)key_field(made, from);
    for (size_t i = 0; one && made->origin[end] == FROM_DEFAULT && i < one->count; i++) {
        const tc_tile tile = one->tiles[last ? one->count - 1 - i : i];
        if (!tc_grid_wall(made->chase.grid, tile)) {
            *(end == KEY_START ? &made->chase.start : &made->chase.end) = tile;
            made->origin[end] = made->origin[from];
            return true;
        }
    }
    return false;
}

/* Each track that has no fox yet gets one, on its first tile that can take one. */
static bool add_tracked_foxes(chase_settings *board, problem *error) {
    tc_track each[MAX_PACK];
    const int32_t count = tracks_in_order(board->pack_tracks, each);
    while (board->pack.count < count) {
        const tc_track one = each[board->pack.count];
        size_t i = 0;
        while (i < one.count &&
               (tc_grid_wall(board->grid, one.tiles[i]) || board_has_animal(board, one.tiles[i])))
            i++;
        if (i == one.count)
            return fail(error, "problem.track-has-no-tile", digits(board->pack.count + 1));
        board->pack.tiles[board->pack.count++] = one.tiles[i];
    }
    return true;
}

/* ---- The whole scene ---- */

/* A still that shows no search is at its last step, so there an idle `expanded` does no harm. */
bool scene_has_two_moments(const scene *made) {
    const figure_settings *shown = &made->figure;
    const method_abilities *can = rules_abilities(&made->chase);
    const bool shows_search =
        can->searches && !can->walks_field && !(shown->hide >> LAYER_SEARCH & 1);
    return shown->expanded >= 0 && (shown->step > 0 || (shown->step == STEP_LAST && shows_search));
}

static bool is_font_file(const char *font) {
    const char *dot = strrchr(font, '.');
    return strpbrk(font, "/\\") ||
           (dot && name_index(PARTS(".ttf", ".otf", ".ttc", ".woff", ".woff2"), dot) >= 0);
}

const char *scene_unread_path(const scene *made, scene_key key) {
    const figure_style *style = &made->figure.style;
    if (key == KEY_STYLE)
        return *style->file && !style->is_read ? style->file : NULL;
    if (key == KEY_FONT)
        return !*style->font_file && is_font_file(style->font) ? style->font : NULL;
    const sprite *one =
        KEYS[key].kind == VALUE_SPRITE ? style->sprites[key - KEY_PREDATOR_SPRITE] : NULL;
    return one && one->kind == SPRITE_UNREAD ? buffer_text(&one->path) : NULL;
}

scene_key scene_unread_file(const scene *made) {
    scene_key key = KEY_STYLE;
    while (key < KEY_COUNT && !scene_unread_path(made, key))
        key++;
    return key;
}

bool scene_check_no_files(const scene *made, const char *file, problem *error) {
    const scene_key key = scene_unread_file(made);
    if (key == KEY_COUNT)
        return true;
    problem_set(error, false, "problem.may-not-read");
    return scene_blame(made, key, file, error);
}

bool scene_finish(scene *made, const char *file, problem *error) {
    if (!scene_check_no_files(made, file, error))
        return false;
    if (made->figure.expanded != AUTOMATIC)
        made->figure.show |= 1 << LAYER_SEARCH & ~made->figure.hide;
    follow_tracks(made);
    if (!check_tracks(made, file, error))
        return false;
    if ((made->chase.track || made->chase.prey_track) && !made->chase.grid &&
        made->origin[KEY_SIZE] == FROM_DEFAULT)
        made->chase.size = size_for_tracks(made);
    if (!made->chase.grid && !scene_new_board(made, made->chase.size))
        return out_of_memory(error);
    if (!tile_equals(made->chase.size, made->grid_size)) {
        problem_set(error, true, "problem.map-sets-size", file, extent(made->grid_size));
        return scene_blame(made, KEY_SIZE, file, error);
    }
    if (scene_has_two_moments(made)) {
        problem_set(error, true, "problem.search-before-walk");
        return scene_blame(made, KEY_EXPANDED, file, error);
    }
    if (!check_figure_on_board(made, file, error) ||
        !check_tile(made, KEY_START, made->chase.start, file, error) ||
        !check_tile(made, KEY_END, made->chase.end, file, error))
        return false;
    take_end(made, KEY_START, KEY_TRACK, false);
    take_end(made, KEY_END, KEY_PREY_TRACK, false);
    made->chase.end_is_tracks |= take_end(made, KEY_END, KEY_TRACK, true);
    if (!place_ends(made, error))
        return fail_within(error, "problem.in-file", file);
    if (!add_tracked_foxes(&made->chase, error))
        return scene_blame(made, KEY_PACK_TRACKS, file, error);
    return check_pack(&made->chase, error) || scene_blame(made, KEY_PACK, file, error);
}
