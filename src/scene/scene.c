#include "scene/scene.h"

#include "scene/keys.h"
#include "scene/placement.h"

#include <string.h>

scene scene_defaults(void) {
    scene made = {.step = AUTOMATIC, .lang = AUTOMATIC, .tile = AUTOMATIC};
    problem never;
    for (scene_key key = 0; key < KEY_COUNT; key++)
        if (KEYS[key].preset)
            key_set(&made, key, KEYS[key].preset, FROM_DEFAULT, &never);
    return made;
}

bool scene_copy(scene *to, const scene *from) {
    *to = *from;
    to->grid = NULL;
    to->moves = (buffer){0};
    buffer_add(&to->moves, from->moves.bytes, from->moves.size);
    if (!to->moves.failed && (!from->grid || tc_grid_copy(from->grid, &to->grid) == TC_OK))
        return true;
    scene_free(to);
    return false;
}

void scene_free(scene *freed) {
    tc_grid_free(freed->grid);
    freed->grid = NULL;
    buffer_free(&freed->moves);
}

bool scene_new_board(scene *changed, tc_tile size) {
    tc_grid *grid;
    if (tc_grid_create(size.col, size.row, &grid) != TC_OK)
        return false;
    changed->grid = grid;
    changed->size = changed->grid_size = size;
    return true;
}

/* Compares with another board of the same size, or with an empty one if that is NULL. */
static bool walls_differ(const scene *board, const tc_grid *other) {
    uint64_t ours[TC_ROW_WORDS];
    uint64_t theirs[TC_ROW_WORDS] = {0};
    for (int32_t row = 0; board->grid && row < board->size.row; row++) {
        tc_grid_row(board->grid, row, ours);
        if (other)
            tc_grid_row(other, row, theirs);
        if (memcmp(ours, theirs, sizeof ours) != 0)
            return true;
    }
    return false;
}

bool scene_has_walls(const scene *board) {
    return walls_differ(board, NULL);
}

bool scene_jumps(const scene *shown) {
    return shown->method > TC_ASTAR && shown->corners == TC_CORNERS_BLOCK;
}

static bool key_equals(const scene *a, const scene *b, scene_key key) {
    switch (KEYS[key].kind) {
    case VALUE_SIZE:
    case VALUE_TILE: return memcmp(key_field(a, key), key_field(b, key), sizeof(tc_tile)) == 0;
    case VALUE_SEED: return a->seed == b->seed;
    case VALUE_MOVES:
        return a->moves.size == b->moves.size &&
               memcmp(buffer_text(&a->moves), buffer_text(&b->moves), a->moves.size) == 0;
    case VALUE_TEXT: return strcmp(a->caption, b->caption) == 0;
    default: return key_number(a, key) == key_number(b, key);
    }
}

bool scene_equals(const scene *a, const scene *b) {
    for (scene_key key = 0; key < KEY_COUNT; key++)
        if (!key_equals(a, b, key))
            return false;
    return !walls_differ(a, b->grid);
}

bool scene_contains(const scene *board, tc_tile tile) {
    return tile.col >= 0 && tile.row >= 0 && tile.col < board->size.col &&
           tile.row < board->size.row;
}

int32_t scene_layers(const scene *shown, bool in_window) {
    const int32_t unasked = 1 << LAYER_NUMBERS | (in_window ? 0 : 1 << LAYER_INSPECTOR);
    return (((1 << LAYER_COUNT) - 1 - unasked) | shown->show) & ~shown->hide;
}

bool scene_blame(const scene *made, scene_key key, const char *file, problem *why) {
    why->usage = made->origin[key] <= FROM_DEFAULT;
    if (why->usage)
        problem_prefix(why, "--%s: ", KEYS[key].name);
    else
        problem_prefix(why, "%s:%d: %s: ", file, made->origin[key], KEYS[key].name);
    return false;
}

bool scene_check_free(const scene *board, tc_tile tile, problem *why) {
    const tc_tile size = board->size;
    if (!scene_contains(board, tile))
        return fail(why, "%d,%d is off the %dx%d board, which runs from 0,0 to %d,%d", tile.col,
                    tile.row, size.col, size.row, size.col - 1, size.row - 1);
    return !tc_grid_wall(board->grid, tile) ||
           fail(why, "%d,%d is inside a wall; choose a free tile", tile.col, tile.row);
}

static bool check_tile(const scene *made, scene_key key, tc_tile tile, const char *file,
                       problem *why) {
    return made->origin[key] == FROM_DEFAULT || scene_check_free(made, tile, why) ||
           scene_blame(made, key, file, why);
}

bool scene_finish(scene *made, const char *file, problem *why) {
    if (!made->grid && !scene_new_board(made, made->size))
        return out_of_memory(why);
    if (!tile_equals(made->size, made->grid_size)) {
        problem_set(why, true, "the map in %s sets the size, which is %dx%d", file,
                    made->grid_size.col, made->grid_size.row);
        return scene_blame(made, KEY_SIZE, file, why);
    }
    if (!check_tile(made, KEY_START, made->start, file, why) ||
        !check_tile(made, KEY_END, made->end, file, why))
        return false;
    if (placement_choose(made, why))
        return true;
    problem_prefix(why, "%s: ", file);
    return false;
}
