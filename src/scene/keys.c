#include "scene/keys.h"

#include "base/names.h"
#include "scene/values.h"

#include <string.h>

/* Each list is in the order of its enum. */
const char *const METHOD_NAMES[] = {"bresenham", "basic", "float", NULL};
const char *const OUTCOME_NAMES[] = {"caught", NULL};
static const char *const TIES[] = {"step", "stay", "symmetric", NULL};

#define FIELD(name) offsetof(scene, name)

// clang-format off
const key_spec KEYS[KEY_COUNT] = {
    [KEY_SIZE] = {"size", VALUE_SIZE, FIELD(size), "30x30", "COLSxROWS",
        "the board, 1 to 4096 tiles a side", .least = 1, .most = MAX_SIDE},
    [KEY_START] = {"start", VALUE_TILE, FIELD(start), "20,2", "COL,ROW",
        "the predator's tile; 0,0 is the top left", .most = MAX_SIDE - 1},
    [KEY_END] = {"end", VALUE_TILE, FIELD(end), "4,24", "COL,ROW",
        "the prey's tile", .most = MAX_SIDE - 1},
    [KEY_METHOD] = {"method", VALUE_CHOICE, FIELD(method), "bresenham", "NAME",
        "how the predator chases", .choices = METHOD_NAMES},
    [KEY_TIE] = {"tie", VALUE_CHOICE, FIELD(tie), "step", "RULE",
        "when the line passes exactly between two tiles", .choices = TIES},
    [KEY_STEP] = {"step", VALUE_STEP, FIELD(step), NULL, "N|last",
        "the step shown; 0 in the window and last in a picture", .most = TC_MAX_STEPS},
    [KEY_TILE] = {"tile", VALUE_WHOLE, FIELD(tile), NULL, "PIXELS",
        "a tile in a picture; 24, or less for a large board", .least = 1, .most = 16384},
    [KEY_SCALE] = {"scale", VALUE_DECIMAL, FIELD(scale), "1", "FACTOR",
        "enlarges a picture for dense screens", .least = THOUSAND / 4, .most = 16 * THOUSAND},
    [KEY_SPEED] = {"speed", VALUE_DECIMAL, FIELD(speed), "6", "STEPS",
        "steps a second", .least = THOUSAND / 10, .most = 100000 * THOUSAND},
};
// clang-format on

static bool parse_into(void *field, const key_spec *spec, const char *typed, problem *why) {
    switch (spec->kind) {
    case VALUE_SIZE:
    case VALUE_TILE: return parse_pair(typed, spec, field, why);
    case VALUE_CHOICE: return name_choose(spec->choices, typed, field, why);
    case VALUE_WHOLE: return parse_whole(typed, spec, field, why);
    case VALUE_DECIMAL: return parse_decimal(typed, spec, field, why);
    case VALUE_STEP: return parse_step(typed, spec, field, why);
    }
    return false;
}

bool key_set(scene *changed, scene_key key, const char *typed, int32_t origin, problem *why) {
    const key_spec *spec = &KEYS[key];
    buffer plain = {0};
    value_simplify(typed, &plain);
    const bool parsed =
        plain.failed ? out_of_memory(why)
                     : parse_into((char *)changed + spec->offset, spec, buffer_text(&plain), why);
    buffer_free(&plain);
    if (parsed)
        changed->origin[key] = origin;
    return parsed;
}

int32_t key_number(const scene *from, scene_key key) {
    int32_t number;
    memcpy(&number, (const char *)from + KEYS[key].offset, sizeof number);
    return number;
}

void key_set_number(scene *changed, scene_key key, int32_t number) {
    memcpy((char *)changed + KEYS[key].offset, &number, sizeof number);
}
