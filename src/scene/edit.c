#include "scene/edit.h"

#include <string.h>

scene_change key_changes(scene_key key) {
    if (key < KEY_STEP)
        return CHANGED_CHASE;
    const value_kind kind = KEYS[key].kind;
    const bool is_content = kind == VALUE_TEXT || kind == VALUE_NOTE || kind == VALUE_AREA ||
                            kind == VALUE_STEP_RANGE || kind == VALUE_PANELS ||
                            kind == VALUE_COLOR || kind == VALUE_SPRITE;
    return is_content ? CHANGED_CONTENT : CHANGED_VIEW;
}

static scene_change set_number(scene *changed, scene_key key, int32_t value) {
    chase_settings *rules = &changed->chase;
    if (key_number(changed, key) == value || !rules_allow(rules, key, value))
        return CHANGED_NOTHING;
    if (key == KEY_METHOD && value == rival_method(rules))
        rules->compare = rules->method + 1; /* the two trade places */
    if ((key == KEY_WIDTH || key == KEY_HEIGHT) && value != AUTOMATIC)
        changed->figure.tile = AUTOMATIC; /* so that the tiles fill it */
    key_set_number(changed, key, value);
    return key_changes(key);
}

static void drop_pack_tracks(chase_settings *rules) {
    track_release(rules->pack_tracks);
    rules->pack_tracks = NULL;
}

static scene_change drop_track(chase_settings *rules) {
    if (!rules->track)
        return CHANGED_NOTHING;
    track_release(rules->track);
    rules->track = NULL;
    drop_pack_tracks(rules);
    if (rules->method == TC_TRACK)
        rules->method = TC_BRESENHAM;
    if (rival_method(rules) == TC_TRACK || rival_method(rules) == rules->method)
        rules->compare = 0;
    return CHANGED_CHASE;
}

static void drop_prey_track(chase_settings *rules) {
    track_release(rules->prey_track);
    rules->prey_track = NULL;
    if (rules->prey == TC_PREY_TRACK)
        rules->prey = TC_PREY_STILL;
}

bool scene_set_track(scene *changed, scene_key key, const tc_tile *tiles, size_t count,
                     problem *error) {
    chase_settings *rules = &changed->chase;
    shared_track *made = NULL;
    if (count == 0)
        return true;
    if (!track_add(key == KEY_PACK_TRACKS ? &rules->pack_tracks : &made, tiles, count, error))
        return false;
    if (made) {
        shared_track **replaced = key == KEY_TRACK ? &rules->track : &rules->prey_track;
        track_release(*replaced);
        *replaced = made;
    }
    changed->origin[key] = FROM_FLAG;
    return true;
}

static scene_change set_track(scene *changed, const tc_tile *tiles, size_t count) {
    chase_settings *rules = &changed->chase;
    shared_track *made = NULL;
    problem error;
    if (count == 0)
        return drop_track(rules);
    if (!track_add(&made, tiles, count, &error))
        return CHANGE_FAILED;
    const bool is_same = rules->method == TC_TRACK && tracks_equal(made, rules->track);
    track_release(rules->track);
    rules->track = made;
    rules->end_is_tracks = false;
    set_number(changed, KEY_METHOD, TC_TRACK);
    return is_same ? CHANGED_NOTHING : CHANGED_CHASE;
}

static scene_change move_animal(chase_settings *board, scene_key key, tc_tile tile) {
    tc_tile *moved = key == KEY_START ? &board->start : &board->end;
    if (tile_equals(*moved, tile) || tc_grid_wall(board->grid, tile) ||
        pack_find(&board->pack, tile) >= 0)
        return CHANGED_NOTHING;
    *moved = tile;
    drop_track(board);
    if (key == KEY_END)
        drop_prey_track(board);
    return CHANGED_CHASE;
}

static scene_change paint_line(chase_settings *board, tc_tile from, tc_tile to, bool wall,
                               int32_t cost) {
    bool changed = false;
    tc_stepper line = tc_stepper_start(from, to, TC_TIE_SYMMETRIC);
    do {
        const bool same = tc_grid_wall(board->grid, line.at) == wall &&
                          tc_grid_cost(board->grid, line.at) == cost;
        if (same || !board_contains(board, line.at) || (wall && board_has_animal(board, line.at)))
            continue;
        if (!board_unshare(board) || tc_grid_set_cost(board->grid, line.at, cost) != TC_OK)
            return CHANGE_FAILED;
        changed |= tc_grid_set(board->grid, line.at, wall);
    } while (tc_stepper_next(&line));
    return changed ? CHANGED_CHASE : CHANGED_NOTHING;
}

static bool is_in_pack(const pack_list *pack, int32_t index) {
    return index >= 0 && index < pack->count;
}

/* An `index` equal to the count adds a fox. */
static scene_change put_fox(chase_settings *board, int32_t index, tc_tile tile) {
    if (index == MAX_PACK || tc_grid_wall(board->grid, tile) || board_has_animal(board, tile))
        return CHANGED_NOTHING;
    if (index < tracks_count(board->pack_tracks))
        drop_track(board);
    board->pack.tiles[index] = tile;
    board->pack.count += index == board->pack.count;
    return CHANGED_CHASE;
}

static scene_change remove_fox(chase_settings *board, int32_t index) {
    pack_list *pack = &board->pack;
    if (!is_in_pack(pack, index))
        return CHANGED_NOTHING;
    if (index < tracks_count(board->pack_tracks))
        drop_pack_tracks(board);
    pack->count--;
    memmove(pack->tiles + index, pack->tiles + index + 1,
            (size_t)(pack->count - index) * sizeof *pack->tiles);
    return CHANGED_CHASE;
}

static scene_change set_pack(chase_settings *board, const pack_list *wanted) {
    if (pack_equals(&board->pack, wanted))
        return CHANGED_NOTHING;
    drop_pack_tracks(board);
    board->pack = *wanted;
    return CHANGED_CHASE;
}

/* A note that would fall off a smaller board moves to its edge. An arrow or a ray that has then no
 * length becomes a mark. */
static bool fit_figure(figure_settings *shown, tc_tile size) {
    for (int i = 0; i < notes_count(shown->notes); i++) {
        note moved = *notes_at(shown->notes, i);
        moved.from = nearest_on(size, moved.from);
        moved.to = nearest_on(size, moved.to);
        moved.kind =
            moved.kind != NOTE_LABEL && tile_equals(moved.from, moved.to) ? NOTE_MARK : moved.kind;
        if (!note_equals(&moved, notes_at(shown->notes, i)) && !notes_put(&shown->notes, i, &moved))
            return false;
    }
    shown->area =
        (tile_area){nearest_on(size, shown->area.low), nearest_on(size, shown->area.high)};
    return true;
}

static scene_change take_board(scene *changed, terrain_job *built) {
    if (!fit_figure(&changed->figure, built->size))
        return CHANGE_FAILED;
    tc_grid *grid = built->grid;
    built->grid = NULL;
    if (!scene_take_board(changed, grid, built->size))
        return CHANGE_FAILED;
    changed->chase.start = built->start;
    changed->chase.end = built->end;
    set_pack(&changed->chase, &built->pack);
    return CHANGED_CHASE;
}

static scene_change clear_moves(chase_settings *rules) {
    rules->prey = TC_PREY_MOVES;
    buffer_clear(&rules->moves);
    return CHANGED_CHASE;
}

static scene_change add_move(chase_settings *rules, tc_direction move) {
    const char byte = (char)move;
    buffer_add(&rules->moves, &byte, 1);
    return rules->moves.failed ? CHANGE_FAILED : CHANGED_CHASE;
}

static scene_change set_figure(scene *changed, const figure_settings *value) {
    const scene wanted = {.chase = changed->chase, .figure = *value};
    if (scene_equals(changed, &wanted))
        return CHANGED_NOTHING;
    figure_settings old = changed->figure;
    changed->figure = figure_settings_copy(value);
    figure_settings_free(&old);
    return CHANGED_CONTENT;
}

static scene_change set_typed(scene *changed, scene_key key, const char *text) {
    scene typed = {.figure = figure_settings_copy(&changed->figure)};
    const scene_change change = key_set(&typed, key, text, FROM_DEFAULT, &(problem){0})
                                    ? set_figure(changed, &typed.figure)
                                    : CHANGE_FAILED;
    figure_settings_free(&typed.figure);
    return change;
}

static scene_change put_note(note_list **notes, int index, const note *value) {
    if (value && index < notes_count(*notes) && note_equals(notes_at(*notes, index), value))
        return CHANGED_NOTHING;
    return notes_put(notes, index, value) ? CHANGED_CONTENT : CHANGE_FAILED;
}

static scene_change set_content(void *field, const void *value, size_t size) {
    if (memcmp(field, value, size) == 0)
        return CHANGED_NOTHING;
    memcpy(field, value, size);
    return CHANGED_CONTENT;
}

/* Names the layer only if its default is not what is wanted. */
static scene_change toggle_layer(figure_settings *shown, layer which, bool in_window) {
    const int32_t bit = 1 << which;
    const int32_t wanted = ~figure_layers(shown, in_window) & bit;
    shown->show &= ~bit;
    shown->hide &= ~bit;
    if ((figure_layers(shown, in_window) & bit) != wanted)
        *(wanted ? &shown->show : &shown->hide) |= bit;
    return CHANGED_VIEW;
}

scene_change scene_apply(scene *changed, scene_edit edit) {
    chase_settings *rules = &changed->chase;
    switch (edit.kind) {
    case EDIT_NUMBER: return set_number(changed, edit.number.key, edit.number.value);
    case EDIT_ANIMAL: return move_animal(rules, edit.animal.key, edit.animal.tile);
    case EDIT_STROKE:
        return paint_line(rules, edit.stroke.from, edit.stroke.to, edit.stroke.wall, 1);
    case EDIT_COST:
        return paint_line(rules, edit.ground.from, edit.ground.to, false, edit.ground.cost);
    case EDIT_PACK_ADD: return put_fox(rules, rules->pack.count, edit.fox.to);
    case EDIT_PACK_MOVE:
        return is_in_pack(&rules->pack, edit.fox.index)
                   ? put_fox(rules, edit.fox.index, edit.fox.to)
                   : CHANGED_NOTHING;
    case EDIT_PACK_REMOVE: return remove_fox(rules, edit.fox.index);
    case EDIT_PACK: return set_pack(rules, edit.pack);
    case EDIT_BOARD: return take_board(changed, edit.board);
    case EDIT_NEXT_SEED: rules->seed++; return CHANGED_CHASE;
    case EDIT_CLEAR_MOVES: return clear_moves(rules);
    case EDIT_ADD_MOVE: return add_move(rules, edit.move);
    case EDIT_TRACK: return set_track(changed, edit.track.tiles, edit.track.count);
    case EDIT_TYPED: return set_typed(changed, edit.typed.key, edit.typed.text);
    case EDIT_FIGURE: return set_figure(changed, edit.figure);
    case EDIT_NOTE: return put_note(&changed->figure.notes, edit.note.index, edit.note.value);
    case EDIT_AREA: return set_content(&changed->figure.area, &edit.area, sizeof edit.area);
    case EDIT_PANELS: return set_content(&changed->figure.panels, edit.panels, sizeof *edit.panels);
    case EDIT_STEPS: return set_content(&changed->figure.steps, &edit.steps, sizeof edit.steps);
    case EDIT_TOGGLE_LAYER:
        return toggle_layer(&changed->figure, edit.layer.which, edit.layer.in_window);
    }
    return CHANGED_NOTHING;
}
