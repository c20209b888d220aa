#include "scene/scene.h"

#include "scene/keys.h"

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
    return true;
}

void scene_free(scene *freed) {
    (void)freed;
}

static bool key_equals(const scene *a, const scene *b, scene_key key) {
    switch (KEYS[key].kind) {
    case VALUE_SIZE:
    case VALUE_TILE: return memcmp(key_field(a, key), key_field(b, key), sizeof(tc_tile)) == 0;
    case VALUE_TEXT: return strcmp(a->caption, b->caption) == 0;
    default: return key_number(a, key) == key_number(b, key);
    }
}

bool scene_equals(const scene *a, const scene *b) {
    for (scene_key key = 0; key < KEY_COUNT; key++)
        if (!key_equals(a, b, key))
            return false;
    return true;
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

static tc_tile farthest_from(const scene *board, tc_tile from) {
    return (tc_tile){2 * from.col < board->size.col ? board->size.col - 1 : 0,
                     2 * from.row < board->size.row ? board->size.row - 1 : 0};
}

static bool check_tile(const scene *made, scene_key key, tc_tile tile, const char *file,
                       problem *why) {
    if (made->origin[key] == FROM_DEFAULT || scene_contains(made, tile))
        return true;
    problem_set(why, true, "%d,%d is off the %dx%d board, which runs from 0,0 to %d,%d", tile.col,
                tile.row, made->size.col, made->size.row, made->size.col - 1, made->size.row - 1);
    return scene_blame(made, key, file, why);
}

static void place_tiles(scene *made) {
    const bool start_given = made->origin[KEY_START] != FROM_DEFAULT;
    const bool end_given = made->origin[KEY_END] != FROM_DEFAULT;
    if (scene_contains(made, made->start) && scene_contains(made, made->end))
        return;
    if (!start_given)
        made->start = farthest_from(made, end_given ? made->end : made->size);
    if (!end_given)
        made->end = farthest_from(made, made->start);
}

bool scene_finish(scene *made, const char *file, problem *why) {
    if (!check_tile(made, KEY_START, made->start, file, why) ||
        !check_tile(made, KEY_END, made->end, file, why))
        return false;
    place_tiles(made);
    return true;
}
